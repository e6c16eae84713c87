import { MAX_CARD_NUMBER } from '../game/card-set'
import { Problem } from '../text/problem'
import { plural, say } from '../text/text'
import { excerpt, fold } from '../text/typing'

const MAX_COPIES = 99

const refuse = (en: string, zh: string): Problem => new Problem('bad-numbers', say(en, zh))

/** Holds the place of a card whose number has been wiped. */
const BLANK = '?'

/** A word for each card: `2×3 4` is four of them. */
function wordsIn(typed: string): string[] {
  return fold(typed)
    .replace(/ ?[x×*✕] ?/g, 'x')
    .replace(/[−–—]/g, '-')
    .split(/[ ,;、。/]+/)
    .flatMap((word) => {
      const [, number, copies] = /^(-?\d+)x(\d+)$/.exec(word) ?? []
      return number && Number(copies) <= MAX_COPIES ? Array<string>(Number(copies)).fill(number) : word || []
    })
}

function numberIn(word: string, mayBeNegative: boolean): number {
  if (word === BLANK) throw refuse('A card has no number yet.', '有卡片還沒填數字。')
  if (!(mayBeNegative ? /^-?\d+$/ : /^\d+$/).test(word)) {
    throw refuse(`“${excerpt(word)}” is not a number from a card.`, `「${excerpt(word)}」不是卡片上的數字。`)
  }
  if (Number(word) > MAX_CARD_NUMBER) {
    throw refuse(
      `${excerpt(word)} is over ${MAX_CARD_NUMBER}. Is a space missing?`,
      `${excerpt(word)} 超過 ${MAX_CARD_NUMBER} 了，是不是少了空格？`,
    )
  }
  if (Number(word) < -MAX_CARD_NUMBER) {
    throw refuse(`${excerpt(word)} is under -${MAX_CARD_NUMBER}.`, `${excerpt(word)} 比 -${MAX_CARD_NUMBER} 還小。`)
  }
  // Never minus zero.
  return Number(word) || 0
}

/** The numbers of `count` cards as a person types them: `7 8 9 10`, or `2×6, 3×4` for copies. */
export function parseNumberRow(typed: string, count: number, mayBeNegative = false): number[] {
  const numbers = wordsIn(typed).map((word) => numberIn(word, mayBeNegative))
  if (numbers.length === count) return numbers
  throw refuse(
    `Needs ${plural(count, 'number')}, and has ${numbers.length}.`,
    `要有 ${count} 個數字，現在是 ${numbers.length} 個。`,
  )
}

/** A row with three or more alike is written as copies. */
export function makeNumberRow(numbers: readonly number[]): string {
  const spelled = numbers.join(' ')
  if (!/(?<!\S)(\S+)( \1\b){2}/.test(spelled)) return spelled
  return spelled.replace(/(?<!\S)(\S+)(?: \1\b)+/g, (run, number: string) => `${number}×${run.split(' ').length}`)
}

/** What a row puts on each of its `count` cards. The last one holds any that are left over. */
export function cardsOfRow(typed: string, count: number): string[] {
  const words = wordsIn(typed).map((word) => (word === BLANK ? '' : word))
  return Array.from({ length: count }, (_, at) => (at < count - 1 ? (words[at] ?? '') : words.slice(at).join(' ')))
}

/** The row after `typed` is put on the card `at`. Several numbers run on to the next cards: `taken` counts them. */
export function typedOnCard(row: string, count: number, at: number, typed: string): { row: string; taken: number } {
  const words = wordsIn(typed)
  const cards = cardsOfRow(row, count)
  const taken = Math.max(1, words.length)
  cards.splice(at, taken, ...(words.length > 0 ? words : ['']))
  // With only a space between them, a half-typed `2x` would swallow the next card.
  return { row: cards.map((card) => card || BLANK).join(', '), taken }
}
