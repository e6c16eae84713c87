import { animalName, plantName, type AnimalFace, type PlantFace } from '@shared/game/cards'
import { animalFaces, plantFaces, STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { GameRecord } from '@shared/record/record'
import { PLANTS_NEEDED } from '@shared/game/seats'
import { HARVEST, WITHERED } from './cards'

/** A card set laid out by integer card. Twins share a name. */
export interface Box {
  readonly animals: readonly AnimalFace[]
  readonly plants: readonly PlantFace[]
  readonly animalNames: readonly string[]
  readonly plantNames: readonly string[]
  readonly strength: readonly number[]
  readonly meat: readonly number[]
  readonly points: readonly number[]
}

/** All that stays fixed during one game. Copies of a state share it. */
export interface Rules extends Box {
  readonly players: number
  readonly options: Options
  readonly plantsNeeded: number
  /** The places in a row that tempt the vulture. */
  readonly bait: number
  /** For each leader, the table's slots in seat order (`tie.seat`). */
  readonly seatOrder: readonly (readonly number[])[]
}

const boxes = new WeakMap<CardSet, Box>()

export function boxOf(set: CardSet): Box {
  const known = boxes.get(set)
  if (known) return known
  const animals = animalFaces(set)
  const plants = plantFaces(set)
  const box = {
    animals,
    plants,
    animalNames: animals.map((face) => animalName(face, animals)),
    plantNames: plants.map(plantName),
    strength: animals.map((face) => face.strength ?? 0),
    meat: animals.map((face) => face.meat ?? 0),
    points: plants.map((face) => face.points),
  }
  boxes.set(set, box)
  return box
}

export function makeRules(players: number, options: Options = DEFAULT_OPTIONS, set: CardSet = STAND_INS): Rules {
  const slots = players * 2
  return {
    ...boxOf(set),
    players,
    options,
    plantsNeeded: PLANTS_NEEDED[players],
    bait: options.vultureBait === 'harvest' ? HARVEST : WITHERED,
    seatOrder: Array.from({ length: players }, (_, leader) =>
      Array.from({ length: slots }, (_, i) => (leader * 2 + i) % slots),
    ),
  }
}

export const rulesOf = (record: GameRecord): Rules => makeRules(record.players.length, record.options, record.cards)
