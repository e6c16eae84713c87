import { KIND_WORDS, QUALITY_WORDS, SPECIES_WORDS } from '@shared/words/names'
import { lowestNumber, MAX_CARD_NUMBER, STAND_INS, type CardSet } from '@shared/game/card-set'
import { cardTokens, type CardWord, type Token } from '@shared/words/card-tokens'
import { PLANT_KINDS, QUALITIES, type Quality } from '@shared/game/cards'
import { LAST_ROUND } from '@shared/game/moves'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { en, listOf, say, verbatim, zh, type Language, type Text } from '@shared/text/text'
import { excerpt, fold, NUMBER, numberOf } from '@shared/text/typing'
import { unguarded } from '@shared/text/edition'
import { saysNone } from './lines'

// The `Options:` and `Cards:` lines. Both list only what differs from the default.

const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

/** `rounds 3`, `3 rounds` or `三回合`. A sign or a fraction is caught too, to be refused. */
const COUNT = `[-−]?\\d{1,9}[.]\\d{1,9}|[-−]?\\d{1,9}|${NUMBER.replace('+', '')}`
const ROUNDS = new RegExp(`(${COUNT}) ?(?:rounds?|個?回合)|\\brounds[ :=]*(${COUNT})?|回合數?[ :=]*(${COUNT})`)

function roundsIn(count = ''): number {
  const rounds = /^$|[-−.]/.test(count) ? 0 : numberOf(count)
  if (rounds >= 1 && rounds <= LAST_ROUND) return rounds
  const why = say(`rounds must be a number from 1 to ${LAST_ROUND}`, `rounds（回合數）必須是 1 到 ${LAST_ROUND} 的數字`)
  throw new Problem('unknown-option', why)
}

export function parseOptions(typed: string, before: Options): Options {
  const options: Record<string, unknown> = { ...before }
  const named = fold(typed).replace(ROUNDS, (_, first?: string, second?: string, third?: string) => {
    options.rounds = roundsIn(first ?? second ?? third)
    return ''
  })
  let rest = saysNone(named) ? '' : letters(named).replace(/^(defaults?|預設)$/, '')
  while (rest !== '') {
    const name = OPTION_NAMES.find((known) => rest.startsWith(letters(known)))
    if (!name) {
      const known = listOf([...OPTION_NAMES, 'rounds'].map(verbatim))
      const shown = excerpt(typed)
      const why = say(en`cannot read "${shown}": the options are ${known}`, zh`看不懂「${shown}」，選項只有 ${known}`)
      throw new Problem('unknown-option', why)
    }
    const values: readonly string[] = OPTION_VALUES[name]
    const value = values.find((known) => rest.startsWith(letters(name + known)))
    if (!value) {
      const why = say(`${name} must be ${values.join(' or ')}`, `${name} 必須是 ${values.join(' 或 ')}`)
      throw new Problem('unknown-option', why)
    }
    options[name] = value
    rest = rest.slice(letters(name + value).length)
  }
  return options as Options
}

export const makeOptions = (options: Options): string =>
  [...OPTION_NAMES, 'rounds' as const]
    .filter((name) => options[name] !== DEFAULT_OPTIONS[name])
    .map((name) => `${name} ${options[name]}`)
    .join(', ')

/** One list of numbers in a card set. */
interface Row {
  words: CardWord[]
  label: Text
  quality?: Quality
  of(set: CardSet): number[]
}

const ROWS: readonly Row[] = [
  ...(['elephant', 'buffalo', 'monkey', 'warthog', 'tiger'] as const).map((species): Row => ({
    words: [species],
    label: SPECIES_WORDS[species],
    of: (set) => set[species].strength,
  })),
  ...(['buffalo', 'monkey'] as const).map((species): Row => ({
    words: [species, 'meat'],
    label: say(`${species} meat`, zh`${SPECIES_WORDS[species]}肉`),
    of: (set) => set[species].meat,
  })),
  ...PLANT_KINDS.flatMap((kind) =>
    QUALITIES.map((quality): Row => ({
      words: quality === 'normal' ? [kind] : [quality, kind],
      label:
        quality === 'normal'
          ? KIND_WORDS[kind]
          : say(`${quality} ${kind}`, zh`${QUALITY_WORDS[quality]}${KIND_WORDS[kind]}`),
      quality,
      of: (set) => set[kind][quality],
    })),
  ),
]

/** The dashes of `4-6-8` only join. Those of `-1-1-1` are signs, in a row that can be negative. */
function numbersIn(tokens: readonly Token[], mayBeNegative: boolean): number[] {
  const typed = tokens.filter(({ number }) => number !== undefined)
  const dashesAreSigns = mayBeNegative && typed.at(0)?.minus !== undefined
  return typed.map(({ number = 0, minus }) => (minus === 'sign' || (minus && dashesAreSigns) ? 0 - number : number))
}

function fillRow(set: CardSet, typed: string): void {
  const tokens = cardTokens(typed).filter(({ gap }) => !gap)
  if (tokens.length === 0) return
  const named = tokens.filter(({ number, words }) => number === undefined && words?.[0] !== 'normal')
  const rows = ROWS.filter(
    ({ words }) => words.length === named.length && words.every((word) => named.some((at) => at.words?.includes(word))),
  )
  if (rows.length !== 1) {
    const shown = excerpt(typed.trim())
    const why = say(
      `cannot read "${shown}": write it like "tiger 4 6 8"`,
      `看不懂「${shown}」，請寫成「老虎 4 6 8」這樣`,
    )
    throw new Problem('bad-card-set', why)
  }
  const [{ label, quality, of }] = rows
  const least = lowestNumber(quality)
  const numbers = numbersIn(tokens, least < 0)
  const { length } = of(set)
  if (numbers.length !== length || numbers.some((number) => number < least || number > MAX_CARD_NUMBER)) {
    const why = say(
      en`${label} needs ${length} numbers from ${least} to ${MAX_CARD_NUMBER}`,
      zh`${label}要有 ${length} 個 ${least} 到 ${MAX_CARD_NUMBER} 的數字`,
    )
    throw new Problem('bad-card-set', why)
  }
  of(set).splice(0, length, ...numbers)
}

/** `"Our box"; tiger 4 6 9; harvest nut 4 5` */
export function parseCards(typed: string): CardSet {
  const [, name, rows] = /^(?:["“「＂](.*)["”」＂])?(.*)$/s.exec(typed) ?? []
  const set: CardSet = { ...(name ? { name } : {}), ...structuredClone(STAND_INS) }
  for (const row of fold(rows).split(';')) fillRow(set, row)
  return set
}

export function makeCards(set: CardSet, language: Language): string {
  const changed = ROWS.filter(({ of }) => of(set).join() !== of(STAND_INS).join())
  const name = set.name ? [`"${unguarded(excerpt(set.name.replace(/[\s\x85]+/g, ' ')))}"`] : []
  return [...name, ...changed.map(({ label, of }) => `${label[language]} ${of(set).join(' ')}`)].join('; ')
}
