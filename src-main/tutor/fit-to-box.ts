import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { foodValue, isPlant, type Face } from '@shared/game/cards'
import { boxOf } from '../engine'
import type { Scenario } from './position'

const groupOf = (face: Face): string => (isPlant(face) ? `${face.kind} ${face.quality}` : face.species)
const sizeOf = (face: Face): number => (isPlant(face) ? face.points : (face.strength ?? 0))

/** A set's names in the order of the stand-ins, which run from the lowest number to the highest within each group. */
function namesByRank(faces: readonly Face[], names: readonly string[]): string[] {
  const groups = faces.map(groupOf)
  return [...faces.keys()]
    .sort(
      (a, b) =>
        groups.indexOf(groups[a]) - groups.indexOf(groups[b]) ||
        sizeOf(faces[a]) - sizeOf(faces[b]) ||
        foodValue(faces[a]) - foodValue(faces[b]),
    )
    .map((card) => names[card])
}

/** The same position in another box: the third weakest buffalo stands for the third weakest, and so on. */
export function fitToBox(position: Scenario, set: CardSet): Scenario {
  const from = boxOf(STAND_INS)
  const to = boxOf(set)
  const animals = namesByRank(to.animals, to.animalNames)
  const plants = namesByRank(to.plants, to.plantNames)
  const animal = (name: string) => animals[from.animalNames.indexOf(name)] ?? name

  // Each twin takes the next card of its rank, so that none is used more often than the box holds it.
  const unused: (string | undefined)[] = [...from.plantNames]
  const plant = (name: string): string => {
    const card = unused.indexOf(name)
    if (card < 0) return name
    unused[card] = undefined
    return plants[card]
  }

  return {
    ...position,
    plants: position.plants.map(plant),
    deck: position.deck?.map(plant),
    food: position.food?.map((pile) => pile.map(plant)),
    seats: position.seats.map(({ up, down, hand }) => ({
      up: up && animal(up),
      down: down && animal(down),
      hand: hand?.map(animal),
    })),
    choices: position.choices?.map((move) =>
      move.kind === 'plant' ? { ...move, plant: plants[from.plantNames.indexOf(move.plant)] } : move,
    ),
  }
}
