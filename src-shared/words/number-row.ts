import { MAX_CARD_NUMBER } from '../game/card-set'
import { Problem } from '../text/problem'
import { plural, say } from '../text/text'
import { excerpt, fold } from '../text/typing'

const MAX_COPIES = 99

const refuse = (en: string, zh: string): Problem => new Problem('bad-numbers', say(en, zh))

function numbersIn(word: string): number[] {
  const [, number, copies = '1'] = /^(\d+)(?:x(\d+))?$/.exec(word) ?? []
  if (!number || Number(copies) > MAX_COPIES) {
    throw refuse(`“${excerpt(word)}” is not a number from a card.`, `「${excerpt(word)}」不是卡片上的數字。`)
  }
  if (Number(number) > MAX_CARD_NUMBER) {
    throw refuse(
      `${excerpt(number)} is over ${MAX_CARD_NUMBER}. Is a space missing?`,
      `${excerpt(number)} 超過 ${MAX_CARD_NUMBER} 了，是不是少了空格？`,
    )
  }
  return Array<number>(Number(copies)).fill(Number(number))
}

/** The numbers of `count` cards as a person types them: `7 8 9 10`, or `2×6, 3×4` for copies. */
export function parseNumberRow(typed: string, count: number): number[] {
  const words = fold(typed)
    .replace(/ ?[x×*✕] ?/g, 'x')
    .split(/[ ,;、。/]+/)
  const numbers = words.filter(Boolean).flatMap(numbersIn)
  if (numbers.length === count) return numbers
  throw refuse(
    `Needs ${plural(count, 'number')}, and has ${numbers.length}.`,
    `要有 ${count} 個數字，現在是 ${numbers.length} 個。`,
  )
}

/** A row with three or more alike is written as copies. */
export function makeNumberRow(numbers: readonly number[]): string {
  const spelled = numbers.join(' ')
  if (!/\b(\d+)( \1\b){2}/.test(spelled)) return spelled
  return spelled.replace(/\b(\d+)(?: \1\b)+/g, (run, number: string) => `${number}×${run.split(' ').length}`)
}
