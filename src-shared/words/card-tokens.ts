import { PLANT_KINDS, QUALITIES, SPECIES, type PlantKind, type Quality, type Species } from '../game/cards'
import { fold, NUMBER, numberOf } from '../text/typing'
import { editionNames, anyWord, fromEdition, ownNames, type CardNames } from '../text/edition'

export type CardWord = Species | PlantKind | Quality | 'meat'

/** Besides the English name, its plural and any start of it. */
export const OTHER_NAMES: Readonly<Record<CardWord, string>> = {
  elephant: '大象 象',
  buffalo: '水牛 牛 buffaloes',
  monkey: '猴子 猴',
  warthog: '疣豬 山豬 野豬 豬 疣猪 山猪 野猪 猪',
  tiger: '老虎 虎',
  vulture: '禿鷹 禿鷲 兀鷹 鷹 秃鹰 秃鹫',
  bat: '蝙蝠 蝠',
  snake: '蛇',
  cub: '幼幼 幼獸 幼崽 幼',
  grass: '青草 草',
  banana: '香蕉 蕉',
  nut: '核果 核桃 堅果 坚果 核',
  normal: '普通 一般',
  withered: '枯萎 枯',
  harvest: '豐收 丰收 豐',
  meat: '肉量 肉',
}

const NAMES = new Map(
  (Object.keys(OTHER_NAMES) as CardWord[]).flatMap((word) =>
    [word, `${word}s`, ...OTHER_NAMES[word].split(' ')].map((name) => [name, word] as const),
  ),
)
const SHORTENED: readonly CardWord[] = [...SPECIES, ...PLANT_KINDS, ...QUALITIES.filter((word) => word !== 'normal')]
const ANY_NAME = [...NAMES.keys()].sort((a, b) => b.length - a.length).join('|')
const NAME = new RegExp(ANY_NAME, 'g')
const ONLY_NAMES = new RegExp(`^(?:${ANY_NAME})+$`)

const tokenPattern = (ownName: string) =>
  new RegExp(
    [
      `(?<own>${ownName})`,
      `(?<gap>[,、;:+&/|。.和與跟及]|and(?![a-z]))`,
      `[x×*] ?(?<copies>[1-9]\\d?)(?!\\d)`,
      `(?<count>[1-9]\\d?(?= ?[x×*](?! ?\\d))|(?:[1-9]\\d?|[一兩二三四五六七八九])(?= ?[張张])) ?[x×*張张]`,
      `(?<minus>(?:minus|negative) ?|[負负])?(?<number>${NUMBER})`,
      `(?<word>[a-z]+|${ANY_NAME})`,
      `(?<filler>[ ()[\\]「」『』【】“”„"'_#–—−\\-卡牌的點分號])`,
      '[^]',
    ].join('|'),
    'gu',
  )

/** Any of these folded names, but not as a part of a longer English word. */
export const namePattern = (names: readonly string[]): string =>
  `(?:(?<![a-z])|(?![a-z]))(?:${anyWord(names)})(?:(?<![a-z])|(?![a-z]))`

/** What can be typed: the standard names, and those of an edition. */
function vocabularyOf(names: CardNames) {
  const own = new Map<string, CardWord>(ownNames(names).map(({ name, noun }) => [fold(name), noun]))
  // An edition's 核 must not cut 核果 short.
  const longer = [...NAMES.keys()].filter((name) => [...own.keys()].some((start) => name.startsWith(start)))
  const whole = namePattern([...own.keys(), ...longer])
  return { own, names: new RegExp(whole, 'gu'), pattern: tokenPattern(whole) }
}
type Vocabulary = ReturnType<typeof vocabularyOf>

const STANDARD = vocabularyOf({})
const vocabulary = fromEdition(vocabularyOf)

/** The folded names that the edition in use has for a card, beside the standard ones. */
export const ownNamesOf = (word: CardWord): string[] =>
  [...vocabulary().own].flatMap(([name, noun]) => (noun === word ? name : []))

/** One of: a word with all that it may mean, a number, `×2`, a gap between cards, or none of them. */
export interface Token {
  text: string
  words?: CardWord[]
  number?: number
  /** The number has a minus sign, or else a dash that may be one or may only join: `nut-1`. */
  minus?: 'sign' | 'dash'
  copies?: number
  /** The copies are of the card that follows: `2x grass 4`, `兩張草4`. */
  leads?: boolean
  gap?: boolean
}

function wordTokens(text: string, { own }: Vocabulary): Token[] {
  const named = NAMES.get(text) ?? own.get(text)
  const words = named ? [named] : SHORTENED.filter((word) => word.startsWith(text))
  if (words.length > 0) return [{ text, words }]
  if (ONLY_NAMES.test(text)) return (text.match(NAME) ?? []).flatMap((name) => wordTokens(name, STANDARD))
  // The start of an edition's name counts last, so that what is typed elsewhere means the same here.
  const started = new Set([...own].flatMap(([name, noun]) => (name.startsWith(text) ? noun : [])))
  return [started.size > 0 ? { text, words: [...started] } : { text }]
}

const minusAfter = (before: string): Token['minus'] =>
  /− ?$|(^|[^\p{L}\p{N}\p{Pd}])[-–—]$/u.test(before) ? 'sign' : /[-–—]$/.test(before) ? 'dash' : undefined

function tokensIn(typed: string, known: Vocabulary): Token[] {
  const tokens: Token[] = []
  const folded = fold(typed)
  for (const { 0: text, index, groups = {} } of folded.matchAll(known.pattern)) {
    if (groups.own ?? groups.word) tokens.push(...wordTokens(text, known))
    else if (groups.number) {
      const minus = groups.minus ? 'sign' : minusAfter(folded.slice(Math.max(0, index - 2), index))
      tokens.push({ text, number: numberOf(groups.number), ...(minus && { minus }) })
    } else if (groups.copies) tokens.push({ text, copies: Number(groups.copies) })
    else if (groups.count) {
      const leads = !/[張张]$/.test(text) || /\p{L}/u.test(folded.charAt(index + text.length))
      tokens.push({ text, copies: numberOf(groups.count.replace('兩', '二')), leads })
    } else if (!groups.filler) tokens.push({ text, gap: Boolean(groups.gap) })
    else if (tokens.length > 0) tokens[tokens.length - 1].text += text
  }
  return tokens
}

/** Each token's text keeps the spaces and brackets after it, so that a run of them can be quoted as typed. */
export const cardTokens = (typed: string): Token[] => tokensIn(typed, vocabulary())

/** As they read with no edition's names. */
export const standardTokens = (typed: string): Token[] => tokensIn(typed, STANDARD)

/** A folded question, with the standard word for each of the edition's names. */
export function withStandardNames(folded: string): string {
  const standards = new Map(
    ownNames(editionNames())
      .reverse()
      .map(({ name, standard }) => [fold(name), standard]),
  )
  return folded.replace(vocabulary().names, (name) => standards.get(name) ?? name)
}
