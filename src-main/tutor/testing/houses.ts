import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES, optionsSchema } from '@shared/game/options'
import { Random } from '../../engine'
import type { House } from '../position'

const house = (cards: CardSet): House => ({ cards, options: DEFAULT_OPTIONS })
const doubled = JSON.parse(JSON.stringify(STAND_INS), (_, value) =>
  typeof value === 'number' ? value * 2 : Array.isArray(value) ? value.reverse() : value,
)

/** Every number doubled, and typed in from the highest down. */
export const DOUBLED = house(doubled)

/** Tigers are the weakest animals, and all buffalo are equally strong. */
export const TOPSY_TURVY = house({
  ...STAND_INS,
  tiger: { strength: [0, 0, 1] },
  buffalo: { strength: [5, 5, 5, 5, 5, 5], meat: [1, 1, 2, 2, 3, 3] },
})

export const OTHER_OPTIONS: House = {
  cards: STAND_INS,
  options: optionsSchema.parse(Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTION_VALUES[name].at(-1)]))),
}

/** Withered cards cost points. */
export const SOUR = house({
  ...STAND_INS,
  grass: { ...STAND_INS.grass, withered: [-1, -1, -1] },
  banana: { ...STAND_INS.banana, withered: [-12, -2, 0] },
  nut: { ...STAND_INS.nut, withered: [-1, -1, -1] },
})

export const SHORT_AND_SOUR: House = { ...SOUR, options: { ...DEFAULT_OPTIONS, rounds: 2 } }

/** Seeded houses, each with its own combination of the options. */
export function mixedHouses(count: number): House[] {
  const random = new Random(count)
  const mix = () => Object.fromEntries(OPTION_NAMES.map((name) => [name, random.pick<string>(OPTION_VALUES[name])]))
  return Array.from({ length: count }, () => ({ cards: STAND_INS, options: optionsSchema.parse(mix()) }))
}
