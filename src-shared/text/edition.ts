import pluralize from 'pluralize'
import type { Language, Text } from './text'

// Every sentence is written with the standard names, and `shown` puts in those of the store's edition at the edge.

export const STANDARD_NAMES = {
  elephant: '大象',
  buffalo: '水牛',
  monkey: '猴子',
  warthog: '疣豬',
  tiger: '老虎',
  vulture: '禿鷹',
  bat: '蝙蝠',
  snake: '蛇',
  cub: '幼幼卡',
  grass: '草',
  banana: '香蕉',
  nut: '核果',
} as const

/** An animal or a plant, by its standard English name. */
export type Noun = keyof typeof STANDARD_NAMES
export const NOUNS = Object.keys(STANDARD_NAMES) as Noun[]

/** What is left out keeps its standard name. `plural` is for an English name that we would get wrong. */
export type CardName = Partial<Record<Language | 'plural', string>>
export type CardNames = Partial<Record<Noun, CardName>>

export const pluralOf = ({ en = '', plural }: CardName): string => plural || (/[a-z]$/i.test(en) ? pluralize(en) : en)

/** One way to write a card's name, and the standard word that it stands for. */
export interface OwnName {
  noun: Noun
  language: Language
  name: string
  standard: string
}

export function ownNames(names: CardNames): OwnName[] {
  return NOUNS.flatMap((noun) => {
    const own = names[noun] ?? {}
    const ways: OwnName[] = [
      { noun, language: 'en', name: own.en ?? '', standard: noun },
      { noun, language: 'en', name: own.en ? pluralOf(own) : '', standard: pluralize(noun) },
      { noun, language: 'zh-TW', name: own['zh-TW'] ?? '', standard: STANDARD_NAMES[noun] },
    ]
    return ways.filter(({ name }) => name !== '')
  })
}

const NO_NAMES: CardNames = {}
let source: () => CardNames | undefined = () => undefined

/** Each process says once where its names are kept. In a window that is reactive, so its words follow a change. */
export function followEdition(names: typeof source): void {
  source = names
}

export const editionNames = (): CardNames => source() ?? NO_NAMES

/** Makes something from the names in use, and makes it again only when they change. */
export function fromEdition<Made>(make: (names: CardNames) => Made): () => Made {
  let last: { names: CardNames; made: Made } | undefined
  return () => {
    const names = editionNames()
    if (last?.names !== names) last = { names, made: make(names) }
    return last.made
  }
}

/** Differs whenever the names do: for the key of anything drawn with them. */
export const editionKey = fromEdition((names) =>
  ownNames(names)
    .map(({ noun, name }) => `${noun} ${name}`)
    .join(),
)

/** A pattern for any of these words as they are, the longest first. */
export const anyWord = (words: readonly string[]): string =>
  [...words]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|') || '(?!)'

/** Invisible. It stands before a word of the user's own that only looks like a card's name. */
const GUARD = '\u2063'

/** Words that hold a name and mean something else. */
const UNRELATED = '草食 食草 草稿 草原 草地 草圖 草案 草率 草莓 草綠 起草 潦草 蛇行 蛇形'.split(' ')

/** These are the same in the plural, so only the words around them can tell. */
const UNCOUNTED: readonly string[] = ['buffalo', 'grass']
const PLURALS = NOUNS.filter((noun) => !UNCOUNTED.includes(noun)).join('s|') + 's'
const MANY_BEFORE = new RegExp(
  `\\b(two|three|four|five|six|[2-9]|both|all|all the|only|many|several|eat|(${PLURALS})(,|,? and|,? or)) $`,
  'i',
)
const MANY_AFTER = new RegExp(`^((,|,? and|,? or) (${PLURALS})| are| eat(?= [a-z]))\\b`, 'i')
const SOME_GRASS = /\b(eats|no|any|else|is:) $/i

function isMany(word: string, before: string, after: string): boolean {
  if (!UNCOUNTED.includes(word)) return !Object.hasOwn(STANDARD_NAMES, word)
  if (/^ ([-−]?\d|cards?\b|pairs?\b)/.test(after) || /\b(an?|one|each|your|my) $/i.test(before)) return false
  return MANY_BEFORE.test(before) || MANY_AFTER.test(after) || (word === 'grass' && SOME_GRASS.test(before))
}

const articleFor = (name: string): string =>
  /^(?!uni|u[bcfklrst][aeiou]|eu|ewe|one\b)[aeiou]|^(hour|heir|hon[eo][rs])/i.test(name.normalize('NFD')) ? 'an' : 'a'

/** Gives a word the capital of the one that it replaces. */
const casedLike = (model: string, word: string): string =>
  /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word

function inEnglish(names: CardNames): (words: string) => string {
  const own = ownNames(names).filter(({ language }) => language === 'en')
  const nouns = new Map(own.flatMap(({ noun }) => [noun, pluralize(noun)].map((word) => [word, noun] as const)))
  // The edition's own names are matched too, and left alone: words that pass twice never give "snow snow tiger".
  const words = anyWord([...nouns.keys(), ...own.map(({ name }) => name)])
  // Not in a longer word, an id such as `tiger.hunt`, a flag or a path.
  const pattern = new RegExp(
    `(?:\\b(an?) )?(?<![\\p{L}\\p{N}${GUARD}_./\\\\@-])(${words})(?![\\p{L}\\p{N}_/\\\\@]|[.-]\\p{L})( is\\b)?`,
    'giu',
  )
  return (text) =>
    text.replace(pattern, (whole, article: string | undefined, word: string, is: string | undefined, at: number) => {
      const noun = nouns.get(word.toLowerCase())
      const name = noun && names[noun]
      if (!name?.en) return whole
      const [before, after] = [
        text.slice(Math.max(0, at - 20), at),
        text.slice(at + whole.length, at + whole.length + 20),
      ]
      const isPlural = !article && isMany(word.toLowerCase(), before, (is ?? '') + after)
      const chosen = isPlural ? pluralOf(name) : name.en
      const verb = is && isPlural && chosen !== name.en && UNCOUNTED.includes(noun ?? '') ? ' are' : (is ?? '')
      return `${article ? `${casedLike(article, articleFor(chosen))} ` : ''}${casedLike(word, chosen)}${verb}`
    })
}

function inChinese(names: CardNames): (words: string) => string {
  const own = ownNames(names).filter(({ language }) => language === 'zh-TW')
  const byStandard = new Map(own.map(({ standard, name }) => [standard, name]))
  const words = anyWord([...byStandard.keys(), ...byStandard.values(), ...UNRELATED])
  const pattern = new RegExp(`(?<!${GUARD})(?:${words})`, 'gu')
  return (text) => text.replace(pattern, (word) => byStandard.get(word) ?? word)
}

const renamers = fromEdition((names) => {
  const renamed = ownNames(names).map(({ standard }) => standard)
  if (renamed.length === 0) return undefined
  return {
    en: inEnglish(names),
    'zh-TW': inChinese(names),
    lookalike: new RegExp(`(?<!${GUARD})(?=${anyWord(renamed)})`, 'giu'),
  }
})

/** Words for people to read or hear. Files and JSON take `text[language]`, which keeps the standard names. */
export const shown = (text: Text, language: Language): string =>
  renamers()?.[language](text[language]) ?? text[language]

/** A user's own words, made safe to put in a sentence: a player called Tiger keeps that name. */
export function guarded(words: string): string {
  const lookalike = renamers()?.lookalike
  return lookalike ? words.replace(lookalike, GUARD) : words
}

/** For words that hold a user's own and are going into a file. */
export const unguarded = (words: string): string => words.replaceAll(GUARD, '')
