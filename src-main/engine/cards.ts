import { animalFaces, plantFaces, STAND_INS } from '@shared/game/card-set'
import { PLANT_COUNTS, PLANT_KINDS, SPECIES, type PlantKind, type Quality, type Species } from '@shared/game/cards'
import { maskOf } from './bits'

// Every card set has the same cards in the same order, so only the printed numbers vary between games.

export const NONE = -1
/** The answer that declines to land or to eat. */
export const PASS = -2

const speciesNumber = (species: Species): number => SPECIES.indexOf(species)
export const ELEPHANT = speciesNumber('elephant')
export const BUFFALO = speciesNumber('buffalo')
export const MONKEY = speciesNumber('monkey')
export const WARTHOG = speciesNumber('warthog')
export const TIGER = speciesNumber('tiger')
export const VULTURE = speciesNumber('vulture')
export const BAT = speciesNumber('bat')
export const SNAKE = speciesNumber('snake')
export const CUB = speciesNumber('cub')

/** The species of each of a colour's cards. */
export const SPECIES_OF: readonly number[] = animalFaces(STAND_INS).map((face) => speciesNumber(face.species))
export const ANIMALS = SPECIES_OF.length
export const ALL_ANIMALS = (1 << ANIMALS) - 1

// A plant is `kind * ROW + place`. A row is a mask of the places within one kind.
export const KINDS = PLANT_KINDS.length
export const ROW = PLANT_COUNTS.normal + PLANT_COUNTS.withered + PLANT_COUNTS.harvest
export const PLANTS = KINDS * ROW
export const WHOLE_ROW = (1 << ROW) - 1

const placesOf = (quality: Quality): number =>
  maskOf(plantFaces(STAND_INS).flatMap((face, plant) => (plant < ROW && face.quality === quality ? [plant] : [])))
export const HARVEST = placesOf('harvest')
export const WITHERED = placesOf('withered')

export const kindOf = (plant: number): number => (plant / ROW) | 0
export const rowBit = (plant: number): number => 1 << (plant % ROW)
export const kindsMask = (kinds: readonly PlantKind[]): number => maskOf(kinds.map((kind) => PLANT_KINDS.indexOf(kind)))

export const inRows = (rows: readonly number[], plant: number): boolean => (rows[kindOf(plant)] & rowBit(plant)) !== 0

export function plantsIn(rows: readonly number[]): number[] {
  const plants: number[] = []
  for (let plant = 0; plant < PLANTS; plant++) if (inRows(rows, plant)) plants.push(plant)
  return plants
}

// Food is a plant, or an animal numbered after the plants by its owner and card.
export const meatOf = (owner: number, card: number): number => PLANTS + owner * ANIMALS + card
export const ownerOfMeat = (food: number): number => ((food - PLANTS) / ANIMALS) | 0
export const cardOfMeat = (food: number): number => (food - PLANTS) % ANIMALS
