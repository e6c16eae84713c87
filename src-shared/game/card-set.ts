import { z } from 'zod'
import {
  ANIMAL_COUNTS,
  PLANT_COUNTS,
  PLANT_KINDS,
  QUALITIES,
  SPECIES,
  type AnimalFace,
  type PlantFace,
  type Quality,
} from './cards'

export const MAX_CARD_NUMBER = 99

/** Only a withered card can be worth less than nothing. An animal has no quality. */
export const lowestNumber = (quality?: Quality): number => (quality === 'withered' ? -MAX_CARD_NUMBER : 0)

const numbers = (count: number, quality?: Quality) =>
  z.array(z.int().min(lowestNumber(quality)).max(MAX_CARD_NUMBER)).length(count)
const strong = (count: number) => z.looseObject({ strength: numbers(count) })
const meaty = (count: number) => strong(count).extend({ meat: numbers(count) })
const plant = z.looseObject({
  normal: numbers(PLANT_COUNTS.normal),
  withered: numbers(PLANT_COUNTS.withered, 'withered'),
  harvest: numbers(PLANT_COUNTS.harvest),
})

/** The numbers printed in one box. `meat` is in the same order as `strength`. */
export const cardSetSchema = z.looseObject({
  name: z.string().optional(),
  elephant: strong(ANIMAL_COUNTS.elephant),
  buffalo: meaty(ANIMAL_COUNTS.buffalo),
  monkey: meaty(ANIMAL_COUNTS.monkey),
  warthog: strong(ANIMAL_COUNTS.warthog),
  tiger: strong(ANIMAL_COUNTS.tiger),
  grass: plant,
  banana: plant,
  nut: plant,
})
export type CardSet = z.infer<typeof cardSetSchema>

/** Our own numbers: no public source lists the printed ones. */
export const STAND_INS: CardSet = {
  elephant: { strength: [7, 8, 9, 10] },
  buffalo: { strength: [2, 3, 4, 5, 6, 7], meat: [2, 2, 3, 3, 4, 4] },
  monkey: { strength: [2, 3, 4, 5], meat: [1, 1, 2, 2] },
  warthog: { strength: [1] },
  tiger: { strength: [4, 6, 8] },
  grass: { normal: [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4], withered: [0, 0, 0], harvest: [5, 5] },
  banana: { normal: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4], withered: [0, 0, 0], harvest: [6, 6] },
  nut: { normal: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3], withered: [0, 0, 0], harvest: [4, 4] },
}

/** One colour's 22 cards. The engine knows an animal by its place in this list. */
export function animalFaces(set: CardSet): AnimalFace[] {
  return SPECIES.flatMap((species): AnimalFace[] => {
    switch (species) {
      case 'buffalo':
      case 'monkey':
        return set[species].strength.map((strength, i) => ({ species, strength, meat: set[species].meat[i] }))
      case 'elephant':
      case 'warthog':
      case 'tiger':
        return set[species].strength.map((strength) => ({ species, strength }))
      default:
        return [{ species }]
    }
  })
}

/** All 51 plants. The engine knows a plant by its place in this list. */
export function plantFaces(set: CardSet): PlantFace[] {
  return PLANT_KINDS.flatMap((kind) =>
    QUALITIES.flatMap((quality) => set[kind][quality].map((points) => ({ kind, quality, points }))),
  )
}

/** Whether a meal can cost points, so that a score can fall. */
export const hasPenalties = (set: CardSet): boolean =>
  PLANT_KINDS.some((kind) => set[kind].withered.some((points) => points < 0))

const numbersOf = (set: CardSet): string => JSON.stringify([animalFaces(set), plantFaces(set)])
export const isStandIns = (set: CardSet): boolean => numbersOf(set) === numbersOf(STAND_INS)
