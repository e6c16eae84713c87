import {
  answer,
  copyState,
  dealHands,
  dealPlants,
  defaultChoice,
  isChoosing,
  legalAnswers,
  playOut,
  Random,
  seatToAct,
  shuffleUnseen,
  winnersOf,
  type Answerer,
  type GameState,
  type Tell,
} from '../../engine'
import { Dealer, type Hands } from './dealer'
import { Policy } from './policy'
import type { View } from './view'

/** Answers every question that is left in the round. */
export function finishRound(state: GameState, answerer: Answerer, tell?: Tell): void {
  while (state.ask === 'play' || isChoosing(state.ask)) answer(state, answerer(state), tell)
}

/** In a finished game. A shared win is split. */
export function shareOfWin(end: GameState, seat: number): number {
  const winners = winnersOf(end)
  return winners.includes(seat) ? 1 / winners.length : 0
}

/** A seat's points less each rival's, summed. */
export function leadOf({ points }: GameState, seat: number): number {
  let total = 0
  for (const other of points) total += points[seat] - other
  return total
}

/** The default target wastes a bat, and would make every play of one look bad. */
function bestBatTarget(state: GameState): number {
  const targets = [defaultChoice(state), ...legalAnswers(state).filter((target) => target !== defaultChoice(state))]
  const leads = targets.map((target) => {
    const end = copyState(state)
    answer(end, target)
    finishRound(end, defaultChoice)
    return leadOf(end, seatToAct(state))
  })
  return targets[leads.indexOf(Math.max(...leads))]
}

/** Sampled deals from one view, and the games that follow from them. */
export class Playouts {
  private readonly policy: Policy
  private readonly random: Random
  private readonly dealer: Dealer
  private readonly inRound: Answerer

  constructor(view: View, seed: number, hands?: Hands) {
    this.policy = new Policy(view.rules, view.ask === 'play' ? view.round : undefined)
    this.random = new Random(seed)
    this.dealer = new Dealer(view, this.random, hands)
    const seat = seatToAct(view)
    this.inRound = (state) =>
      state.ask === 'bat' && seatToAct(state) === seat ? bestBatTarget(state) : this.policy.answer(state)
  }

  nextDeal(): GameState {
    this.policy.mood = this.random.next()
    return this.dealer.deal(this.policy.styles)
  }

  /** Plays a copy of the latest deal to the end of the round, starting with `option` if one is given. */
  playRound(dealt: GameState, option?: number, tell?: Tell): GameState {
    const state = copyState(dealt)
    if (state.ask === 'refill') this.startRound(state)
    if (option !== undefined) answer(state, option, tell)
    finishRound(state, option === undefined ? this.policy.answer : this.inRound, tell)
    return state
  }

  /** Plays a copy of any state of the latest deal to the end of the game. */
  playGame(from: GameState): GameState {
    const state = copyState(from)
    playOut(state, shuffleUnseen(state, this.random), this.policy.answer)
    return state
  }

  private startRound(state: GameState): void {
    const deal = shuffleUnseen(state, this.random)
    dealPlants(state, deal)
    if (state.ask === 'draw') dealHands(state, deal)
  }
}
