import { z } from 'zod'
import { ANIMAL_COUNTS, PLANT_COUNTS } from './cards'

export const MAX_CARD_NUMBER = 99

const numbers = (count: number) => z.array(z.int().min(0).max(MAX_CARD_NUMBER)).length(count)
const strong = (count: number) => z.looseObject({ strength: numbers(count) })
const meaty = (count: number) => strong(count).extend({ meat: numbers(count) })
const plant = z.looseObject({
  normal: numbers(PLANT_COUNTS.normal),
  withered: numbers(PLANT_COUNTS.withered),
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

export { animalFaces, isStandIns, plantFaces, STAND_INS } from './card-faces'
