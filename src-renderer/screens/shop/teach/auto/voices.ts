import type { Language } from '@shared/text/text'

export type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>

/** Systems write `zh-TW`, `zh_TW_#Hant` or `cmn-Hant-TW`. */
const tagsOf = ({ lang }: Voice): string[] => lang.toLowerCase().split(/[^a-z]+/)

/** Cantonese, Hokkien and Hakka voices would read the same characters as other words. A Latin one reads pinyin. */
const NOT_MANDARIN = ['yue', 'hk', 'mo', 'nan', 'hak', 'wuu', 'latn']
const CANTONESE = /cantonese|hong ?kong|粵|粤|廣東|广东|香港/i
/** Apple's joke voices, which come first in its list. */
const NOVELTY =
  /^(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|fred|good news|hysterical|jester|junior|organ|pipe organ|ralph|superstar|trinoids|whisper|wobble|zarvox|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i

/** Lower is better, and undefined is unfit. */
function rankOf(voice: Voice, language: Language): number | undefined {
  const [tongue, ...rest] = tagsOf(voice)
  const manner = NOVELTY.test(voice.name) ? 2 : voice.default ? 0 : 1
  if (language === 'en') return tongue === 'en' || tongue === 'eng' ? manner : undefined
  const isMandarin =
    ['zh', 'zho', 'cmn'].includes(tongue) &&
    !rest.some((tag) => NOT_MANDARIN.includes(tag)) &&
    !CANTONESE.test(voice.name)
  if (!isMandarin) return undefined
  return manner + (rest.includes('tw') || rest.includes('twn') ? 0 : 3)
}

/** The voices that can read this language with no network, the best first. */
export const voicesFor = <Kind extends Voice>(voices: readonly Kind[], language: Language): Kind[] =>
  voices
    .flatMap((voice) => {
      const rank = voice.localService ? rankOf(voice, language) : undefined
      return rank === undefined ? [] : [{ voice, rank }]
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ voice }) => voice)
