import { animalFaces, plantFaces, type CardSet } from '@shared/game/card-set'
import { OPTION_NAMES, type Options } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { readPuzzle } from '../../analysis/puzzles/position'
import { digestOf } from '../../storage/index/entry'

export interface House {
  cards: CardSet
  options: Options
}

/** The same for all games with the same numbers and rules, however many rounds they have. */
export const houseKey = ({ cards, options }: House): string =>
  digestOf(JSON.stringify([animalFaces(cards), plantFaces(cards), OPTION_NAMES.map((name) => options[name])]))

/** Whether a puzzle can be read, and is played with the store's box and rules as they are now. */
export function fitsHouse({ text }: { text: string }, house: House): boolean {
  try {
    return houseKey(readPuzzle(text).record) === houseKey(house)
  } catch (error) {
    if (error instanceof Problem) return false
    throw error
  }
}
