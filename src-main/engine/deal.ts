import { HAND_SIZE } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import { count, has, members } from './bits'
import { ALL_ANIMALS, ANIMALS, inRows, plantsIn, WHOLE_ROW } from './cards'
import type { Random } from './random'
import { finishRefill, isStocked, turnPlant } from './refill'
import type { Box } from './rules'
import { askOf, type GameState, type Tell } from './state'

/** The order of the cards still to come, top card last. It is no part of the state, so no bot can see it. */
export interface Deal {
  decks: number[][]
  plants: number[]
}

/** Shuffles every card that the state has not seen: for a new game, all of them. */
export function shuffleUnseen(state: GameState, random: Random): Deal {
  return {
    decks: state.hands.map((hand, seat) => random.shuffle(members(ALL_ANIMALS & ~hand & ~state.spent[seat]))),
    plants: random.shuffle(plantsIn(state.turned.map((row) => WHOLE_ROW & ~row))),
  }
}

/** Answers `refill` from the deal, and returns the plants turned. */
export function dealPlants(state: GameState, deal: Deal, tell?: Tell): number[] {
  const turned: number[] = []
  let stocked = isStocked(state.plants, state.rules.plantsNeeded)
  while (!stocked) {
    const plant = deal.plants.pop()
    if (plant === undefined) break
    turnPlant(state, plant)
    turned.push(plant)
    stocked = isStocked(state.plants, state.rules.plantsNeeded)
  }
  finishRefill(state, turned, stocked, tell)
  return turned
}

/** Fills a hand from the deck, unknown cards included. */
export function fillHand(state: GameState, seat: number, deck: number[], size: number = HAND_SIZE): void {
  for (let held = count(state.hands[seat]); held < size; held++) {
    const card = deck.pop()
    if (card !== undefined) state.hands[seat] |= 1 << card
  }
}

/** Answers `draw` from the deal. */
export function dealHands(state: GameState, deal: Deal, tell?: Tell): void {
  for (let seat = 0; seat < state.hands.length; seat++) fillHand(state, seat, deal.decks[seat])
  finishDraw(state, tell)
}

type NamedDeal = NonNullable<GameRecord['deal']>

/** A new game's deal as a record keeps it. */
export const nameDeal = (box: Box, deal: Deal): NamedDeal => ({
  decks: deal.decks.map((deck) => deck.map((card) => box.animalNames[card]).reverse()),
  plants: deal.plants.map((plant) => box.plantNames[plant]).reverse(),
})

/** Twins are numbered as they come, just as a replay numbers them. */
function numberInOrder(order: readonly string[], names: readonly string[]): number[] {
  const left: (string | undefined)[] = [...names]
  return order.flatMap((name) => {
    const card = left.indexOf(name)
    if (card < 0) return []
    left[card] = undefined
    return [card]
  })
}

/** What is still to come of a record's deal, at a state of that record's game. */
export function restOfDeal(state: GameState, deal: NamedDeal): Deal {
  const { animalNames, plantNames } = state.rules
  return {
    decks: deal.decks.map((deck, seat) =>
      numberInOrder(deck, animalNames)
        .filter((card) => !has(state.hands[seat] | state.spent[seat], card))
        .reverse(),
    ),
    plants: numberInOrder(deal.plants, plantNames)
      .filter((plant) => !inRows(state.turned, plant))
      .reverse(),
  }
}

const DRAWN_EACH_ROUND = 2

export const cardsToDraw = (state: GameState): number => (state.round === 1 ? HAND_SIZE : DRAWN_EACH_ROUND)

/** The cards in each deck after the draw of a round. */
export const deckAfterDraw = (round: number): number => ANIMALS - HAND_SIZE - DRAWN_EACH_ROUND * (round - 1)

/** Closes a draw whose known cards are already in `state.hands`. */
export function finishDraw(state: GameState, tell: Tell): void {
  state.drawn = state.round
  askOf(state, 'play', state.leader * 2)
  const lastRound = state.round === state.rules.options.rounds
  tell?.({
    kind: 'draw',
    rules: state.round === 1 ? ['setup.hands'] : lastRound ? ['end.decks', 'round.cleanup'] : ['round.cleanup'],
    count: cardsToDraw(state),
    lastRound,
  })
}
