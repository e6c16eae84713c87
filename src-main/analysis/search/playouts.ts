import {
  ALL_ANIMALS,
  answer,
  copyState,
  dealHands,
  dealPlants,
  defaultChoice,
  downOf,
  isChoosing,
  layCard,
  legalAnswers,
  mayGoTogether,
  members,
  NONE,
  playOut,
  Random,
  seatOf,
  seatToAct,
  shuffleUnseen,
  upOf,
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
  private readonly unknownUps: number[]

  constructor(view: View, seed: number, hands?: Hands) {
    this.policy = new Policy(view.rules, view.ask === 'play' ? view.round : undefined)
    this.random = new Random(seed)
    this.dealer = new Dealer(view, this.random, hands)
    this.unknownUps = members(view.present).filter((slot) => slot % 2 === 0 && view.played[slot] === NONE)
    const seat = seatToAct(view)
    this.inRound = (state) =>
      state.ask === 'bat' && seatToAct(state) === seat ? bestBatTarget(state) : this.policy.answer(state)
  }

  nextDeal(): GameState {
    this.policy.mood = this.random.next()
    const state = this.dealer.deal(this.policy.styles)
    for (const slot of this.unknownUps) this.layUnknown(state, slot)
    return state
  }

  /** A position may not know a face-up card. The seat then lays what it would have, or a partner for its other card. */
  private layUnknown(state: GameState, slot: number): void {
    const [seat, down] = [seatOf(slot), state.played[slot + 1]]
    if (down === NONE) {
      const play = this.policy.answer({ ...state, actor: slot })
      layCard(state, slot + 1, downOf(play))
      return layCard(state, slot, upOf(play))
    }
    const fits = (cards: number) => members(cards).filter((card) => mayGoTogether(card, down))
    const partners = fits(state.hands[seat])
    layCard(state, slot, this.random.pick(partners.length > 0 ? partners : fits(ALL_ANIMALS & ~state.spent[seat])))
  }

  /** Plays a copy of the latest deal to the end of the round, starting with `option` if one is given. */
  playRound(dealt: GameState, option?: number, tell?: Tell): GameState {
    return this.playRoundOf(copyState(dealt), option, tell)
  }

  /** As `playRound`, but in place, for a listener that looks at the table. */
  playRoundOf(state: GameState, option?: number, tell?: Tell): GameState {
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
