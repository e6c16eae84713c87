import { guarded } from './edition'

export const LANGUAGES = ['en', 'zh-TW'] as const
export type Language = (typeof LANGUAGES)[number]

/** Words in every language at once, so that none can be missing and a screen can switch at any moment. */
export type Text = Readonly<Record<Language, string>>

export const say = (en: string, zh: string): Text => ({ en, 'zh-TW': zh })

/** A user's own words, which are neither translated nor given the edition's names. */
export const verbatim = (words: string): Text => say(guarded(words), guarded(words))

type Part = Text | string | number

const template =
  (language: Language) =>
  (strings: TemplateStringsArray, ...parts: Part[]): string =>
    strings.reduce((out, piece, i) => {
      const part = parts[i - 1]
      return out + (typeof part === 'object' ? part[language] : String(part)) + piece
    })

/** Template tags that pick one language from every `Text` put in: say(en`${card} eats`, zh`${card}進食`). */
export const en = template('en')
export const zh = template('zh-TW')

/** "a, b and c" */
export function listOf(items: readonly Text[], last: 'and' | 'or' = 'and'): Text {
  const join = (language: Language, comma: string, word: string): string => {
    const words = items.map((item) => item[language])
    return words.length < 2 ? words.join('') : words.slice(0, -1).join(comma) + word + words[words.length - 1]
  }
  return say(join('en', ', ', ` ${last} `), join('zh-TW', '、', last === 'and' ? '和' : '或'))
}

/** Sentences in a row, leaving out those that do not apply. */
export function sentences(...items: (Text | false | undefined)[]): Text {
  const kept = items.filter((item): item is Text => Boolean(item))
  return say(kept.map((item) => item.en).join(' '), kept.map((item) => item['zh-TW']).join(''))
}

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`

/** Readers of any Chinese are better served by Traditional Chinese than by English. */
export const languageOfLocale = (locale: string): Language => (/^zh/i.test(locale) ? 'zh-TW' : 'en')

/** Each language in its own words. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', 'zh-TW': '繁體中文' }

export const roundWords = (round: number): Text => say(`Round ${round}`, `第 ${round} 回合`)
