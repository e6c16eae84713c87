import { QUALITY_WORDS } from '../words/names'
import { lowestNumber, type CardSet } from '../game/card-set'
import { ANIMAL_COUNTS, PLANT_COUNTS, PLANT_KINDS, QUALITIES, type PlantKind } from '../game/cards'
import { makeNumberRow, parseNumberRow } from '../words/number-row'
import { asProblem } from '../text/problem'
import { say, type Text } from '../text/text'

export const NUMBERED_SPECIES = ['elephant', 'buffalo', 'monkey', 'warthog', 'tiger'] as const
export type CardGroupName = (typeof NUMBERED_SPECIES)[number] | PlantKind

/** One list of numbers in a card set. */
export interface Row {
  /** `buffalo.meat` */
  id: string
  group: CardGroupName
  field: string
  title: Text
  count: number
}

const row = (group: CardGroupName, field: string, title: Text, count: number): Row => ({
  id: `${group}.${field}`,
  group,
  field,
  title,
  count,
})

export const ROWS: readonly Row[] = [
  ...NUMBERED_SPECIES.flatMap((species) => [
    row(species, 'strength', say('strength', '強壯程度'), ANIMAL_COUNTS[species]),
    ...(species === 'buffalo' || species === 'monkey'
      ? [row(species, 'meat', say('meat', '肉'), ANIMAL_COUNTS[species])]
      : []),
  ]),
  ...PLANT_KINDS.flatMap((kind) =>
    QUALITIES.map((quality) => row(kind, quality, QUALITY_WORDS[quality], PLANT_COUNTS[quality])),
  ),
]

/** A card set as it is being typed, by row id. */
export type Draft = Record<string, string>

const numbersOf = (set: CardSet, { group, field }: Row): number[] => set[group][field] as number[]

export const draftOf = (set: CardSet): Draft =>
  Object.fromEntries(ROWS.map((each) => [each.id, makeNumberRow(numbersOf(set, each))]))

const UNUSUALLY_HIGH = 20

/** What is allowed, but more often a slip of the finger. */
function doubtOf(set: CardSet, each: Row): Text | undefined {
  const numbers = numbersOf(set, each)
  const highest = Math.max(...numbers)
  if (highest > UNUSUALLY_HIGH) return say(`${highest} is unusually high.`, `${highest} 大得不太尋常。`)
  if (each.field === 'withered' && highest > 0)
    return say('Withered plants usually score 0 or less.', '枯萎植物通常是 0 分或負分。')
  if (each.field === 'harvest' && Math.min(...numbers) < Math.max(...numbersOf(set, { ...each, field: 'normal' }))) {
    return say('Lower than a normal card of its kind.', '比同種的普通植物還低分。')
  }
  return undefined
}

const numbersTyped = ({ field, count }: Row, typed: string): number[] =>
  parseNumberRow(typed, count, lowestNumber(QUALITIES.find((quality) => quality === field)) < 0)

/** What is typed on one card of a row, if it is a number that the card can have. */
export function numberOnCard(each: Row, typed: string): number | undefined {
  try {
    return numbersTyped({ ...each, count: 1 }, typed)[0]
  } catch {
    return undefined
  }
}

export interface CheckedDraft {
  /** A row with a fault keeps the numbers of the base. */
  cards: CardSet
  faults: Partial<Record<string, Text>>
  doubts: Partial<Record<string, Text>>
}

/** Lays a draft over a base, whose other fields it keeps. */
export function checkDraft(draft: Draft, base: CardSet): CheckedDraft {
  let cards = base
  const faults: CheckedDraft['faults'] = {}
  for (const each of ROWS) {
    const { id, group, field } = each
    try {
      cards = { ...cards, [group]: { ...cards[group], [field]: numbersTyped(each, draft[id]) } }
    } catch (error) {
      faults[id] = asProblem(error).text
    }
  }
  return { cards, faults, doubts: Object.fromEntries(ROWS.map((each) => [each.id, doubtOf(cards, each)])) }
}
