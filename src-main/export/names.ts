import { KIND_WORDS, SPECIES_WORDS } from '@shared/words/names'
import { COLOUR_WORDS, type Player } from '@shared/game/seats'
import type { Language, Text } from '@shared/text/text'
import { plainLetters } from '@shared/text/typing'

const MAX_NAME = 200
const RULE_LINK = '\\[\\[[a-z.-]{1,40}\\]\\]'
/** Scripts that put no space after a name. */
const UNSPACED = '\\p{Script=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{Script=Hangul}\\p{Script=Thai}'
const LETTER = `[^\\P{L}${UNSPACED}]`
const PART = new RegExp(`[${UNSPACED}]+|${LETTER}(?:${LETTER}|\\p{M})*|\\p{N}+`, 'gu')
const BETWEEN_PARTS = "[ '._·・‧\\p{Pd}]{0,3}"

const spellingsOf = (words: Readonly<Record<string, Text>>): string[] =>
  Object.values(words).flatMap((text) => Object.values(text).map(plainLetters))

const COLOURS = new Set(spellingsOf(COLOUR_WORDS))

/** Words that are a name only where they are written with a capital. */
const EVERYDAY = new Set([
  ...spellingsOf(SPECIES_WORDS),
  ...spellingsOf(KIND_WORDS),
  ...`a i an he so do to no go me my you her can will may mark bill pat max long young best win won lead hand chance hope
    grant rose king wise strong white black brown big little old new player bot round ace lucky skip chip drew rob rich
    sunny early day min ping`.split(/\s+/),
])
/** Parts that tell nobody apart. */
const FILLERS = new Set('the of and de da van von mr mrs ms dr jr sr'.split(' '))

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** Al is not found in "all", nor 7 in "17". */
function standingAlone(pattern: string, words: string): string {
  const kindOf = (char = '') => [LETTER, '\\p{N}'].find((kind) => new RegExp(kind, 'u').test(char))
  const [before, after] = [kindOf([...words].at(0)), kindOf([...words].at(-1))]
  return `${before ? `(?<!${before})` : ''}${pattern}${after ? `(?!${after})` : ''}`
}

/** 王小明 is also 小明, 阿明, 老王 and 王先生. One character alone is far more often an ordinary word. */
function chineseShortNames(part: string): string[] {
  if (!/^\p{Script=Han}{2,4}$/u.test(part)) return []
  const chars = [...part]
  const family = chars.slice(0, chars.length === 4 ? 2 : 1).join('')
  const given = chars.length > 2 ? [chars.slice(-2).join('')] : []
  const called = /^[小阿老大]$/.test(family)
    ? []
    : [`小${family}`, `老${family}`, ...['先生', '小姐', '太太', '老師', '同學'].map((title) => family + title)]
  return [...given, ...called, `阿${chars.at(-1)}`, ...(chars.length === 4 ? [family] : [])]
}

interface Spelling {
  words: string
  pattern: string
  isWhole: boolean
}

function spellingsOfName(name: string): Spelling[] {
  const whole = plainLetters(name)
  const parts = [...(plainLetters(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(PART) ?? [])]
  const loose = (part: string) => (/^\p{Script=Han}+$/u.test(part) ? [...part].join(' ?') : part)
  const joined = (some: string[]) => ({ words: some.join(' '), pattern: some.map(loose).join(BETWEEN_PARTS) })
  const tells = (part: string) => /^\P{N}{2,}$/u.test(part) && !FILLERS.has(part) && !COLOURS.has(part)
  const shortNames = parts.flatMap(chineseShortNames).filter((short) => !EVERYDAY.has(short))
  const wholes = [{ words: whole, pattern: escaped(whole) }, joined(parts), joined([...parts].reverse())]
  return [
    ...wholes.filter(({ words }) => words).map((spelling) => ({ ...spelling, isWhole: true })),
    ...[...parts, ...shortNames].filter(tells).map((part) => ({ words: part, pattern: part, isWhole: false })),
  ]
}

/** A text in plain letters, and for each of its places the place in the text that it came from. */
function withOrigins(text: string, known: Map<string, string>): { plain: string; origins: number[] } {
  const origins: number[] = []
  const plain = text.replace(/\P{M}\p{M}*|\p{M}+/gu, (char: string, at: number) => {
    const letters =
      known.get(char) ?? (/^[^\S\ufeff]/.test(char) ? (/^[\r\n]/.test(char) ? '\n' : ' ') : plainLetters(char))
    known.set(char, letters)
    for (let left = letters.length; left > 0; left--) origins.push(at)
    return letters
  })
  origins.push(text.length)
  return { plain, origins }
}

/** Puts each player's colour where a text has their name or a part of it, however it is spelled. */
export function namesToColours(players: readonly Player[], language: Language): (text: string) => string {
  const spellings = players
    .flatMap(({ name = '', colour }) => spellingsOfName(name.slice(0, MAX_NAME)).map((way) => ({ ...way, colour })))
    .sort((a, b) => b.words.length - a.words.length || Number(b.isWhole) - Number(a.isWhole))
  if (spellings.length === 0) return (text) => text
  const patterns = spellings.map(({ pattern, words }) => `(${standingAlone(pattern, words)})`)
  const anyName = new RegExp([RULE_LINK, ...patterns].join('|'), 'gu')
  // Two players may share a family name.
  const colours = spellings.map(({ words, isWhole }) => {
    const owners = spellings.filter((other) => other.words === words && other.isWhole === isWhole)
    return [...new Set(owners.map(({ colour }) => COLOUR_WORDS[colour][language]))].join('/')
  })
  const known = new Map<string, string>()

  return (text) => {
    const { plain, origins } = withOrigins(text, known)
    let hidden = ''
    let done = 0
    for (const match of plain.matchAll(anyName)) {
      const found = spellings.findIndex((_, at) => match[at + 1] !== undefined)
      const [start, end] = [match.index, match.index + match[0].length].map((at) => origins[at])
      if (found < 0 || (EVERYDAY.has(match[0]) && /^\p{Ll}/u.test(text.slice(start, end)))) continue
      hidden += text.slice(done, start) + colours[found]
      done = end
    }
    return hidden + text.slice(done)
  }
}
