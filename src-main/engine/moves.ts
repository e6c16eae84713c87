import { PLANT_KINDS } from '@shared/game/cards'
import type { ChoiceMove, Move, MoveOf } from '@shared/game/moves'
import { ALL_ANIMALS, inRows, NONE, PASS, plantsIn } from './cards'
import { dealHands, dealPlants, type Deal } from './deal'
import { downOf, upOf } from './play'
import { isChoosing, legalAnswers, seatToAct } from './round'
import { placeOf, slotAt, type GameState } from './state'
import { has, members } from './bits'
import type { Box } from './rules'

// Between the engine's integer answers and the named moves of a record.

export function moveOf(state: GameState, reply: number): MoveOf<'play'> | ChoiceMove {
  const { animalNames, plantNames } = state.rules
  const by = placeOf(state.actor)
  if (reply === PASS) return { kind: 'pass', by }
  switch (state.ask) {
    case 'play':
      return { kind: 'play', seat: seatToAct(state), up: animalNames[upOf(reply)], down: animalNames[downOf(reply)] }
    case 'bat':
    case 'hunt':
    case 'scavenge':
      return { kind: state.ask, by, target: placeOf(reply) }
    case 'plant':
      return { kind: 'plant', by, plant: plantNames[reply] }
    case 'warthog':
      return { kind: 'warthog', by, plantKind: PLANT_KINDS[reply] }
    default:
      throw new Error(`no player answers "${state.ask}"`)
  }
}

/** Whether a recorded choice is meant for the question now asked. */
export const addresses = (state: GameState, move: ChoiceMove): boolean =>
  (move.kind === 'pass' ? isChoosing(state.ask) : move.kind === state.ask) && slotAt(move.by) === state.actor

/** The legal answer that a recorded choice stands for, or `NONE`. */
export function answerOf(state: GameState, move: ChoiceMove): number {
  if (!addresses(state, move)) return NONE
  const isMeant = (reply: number): boolean => {
    if (move.kind === 'pass' || reply === PASS) return move.kind === 'pass' && reply === PASS
    if (move.kind === 'plant') return state.rules.plantNames[reply] === move.plant
    return move.kind === 'warthog' ? PLANT_KINDS[reply] === move.plantKind : reply === slotAt(move.target)
  }
  return legalAnswers(state).find(isMeant) ?? NONE
}

/** Answers `refill` or `draw` from the deal, and returns the move that records it. */
export function dealMove(state: GameState, deal: Deal): Move {
  if (state.ask === 'draw') {
    dealHands(state, deal)
    return { kind: 'draw', hands: state.hands.map((_, seat) => handOf(state, seat)) }
  }
  const plants = dealPlants(state, deal).map((plant) => state.rules.plantNames[plant])
  return state.ask === 'over' ? { kind: 'refill', plants, exhausted: true } : { kind: 'refill', plants }
}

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
