import { has, members } from './bits'
import { ALL_ANIMALS, inRows, NONE, plantsIn } from './cards'
import type { Box } from './rules'
import type { GameState } from './state'

// From a card's name to its integer. Twins are told apart only by the order in which they turn up.

/** The first card of that name within a mask of one colour's cards, or `NONE`. */
export const animalNamed = (box: Box, name: string, among: number = ALL_ANIMALS): number =>
  box.animalNames.findIndex((other, card) => other === name && has(among, card))

export const plantNamed = (box: Box, name: string, fits: (plant: number) => boolean = () => true): number =>
  box.plantNames.findIndex((other, plant) => other === name && fits(plant))

export const plantInDeck = (state: GameState, name: string): number =>
  plantNamed(state.rules, name, (plant) => !inRows(state.turned, plant))

export const plantOnTable = (state: GameState, name: string): number =>
  plantNamed(state.rules, name, (plant) => inRows(state.plants, plant))

/** The twin that a seat most likely means: one in its hand, else one that it has not played, else any. */
export function animalToPlay(state: GameState, seat: number, name: string, besides: number = NONE): number {
  const others = besides === NONE ? ALL_ANIMALS : ALL_ANIMALS & ~(1 << besides)
  for (const among of [state.hands[seat] & others, ~state.spent[seat] & others, others]) {
    const card = animalNamed(state.rules, name, among)
    if (card !== NONE) return card
  }
  return animalNamed(state.rules, name)
}

/** The names of the cards that a seat is known to hold. */
export const handOf = ({ rules, hands }: GameState, seat: number): string[] =>
  members(hands[seat]).map((card) => rules.animalNames[card])

/** The names of the plants on the table. */
export const plantsOf = ({ rules, plants }: Pick<GameState, 'rules' | 'plants'>): string[] =>
  plantsIn(plants).map((plant) => rules.plantNames[plant])
