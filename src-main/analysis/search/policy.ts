import { ANIMALS, defaultChoice, lowest, NONE, playOf, Random, seatToAct, type Answerer, type GameState } from '../../engine'
import type { Appraisal } from './appraisal'
import type { Partner } from './imagine'

const WHIM_BITS = 12
const WHIM_COUNT = 1 << WHIM_BITS

/** Evenly spread from 0 to 1, in no order. */
const ROLLS = Float64Array.from(new Random(1).shuffle([...Array(WHIM_COUNT).keys()]), (i) => (i + 0.5) / WHIM_COUNT)
/** Gumbel noise: the best of several scores, each with a whim added, is a softmax draw. */
const WHIMS = ROLLS.map((roll) => -Math.log(-Math.log(roll)))

/** In mean plants: how far whims sway a careful play, and a careless one. */
const CAREFUL = 0.1
const CARELESS = 1000

/** Whims have a topic: a card, or one of these. */
const CARE = ANIMALS
const SIDE = ANIMALS + 1

/**
 * How every seat plays inside a playout: it appraises its own hand against the plants and the face-up cards,
 * and makes default choices. It reads no other hand and no face-down card.
 */
export class Policy {
  /** Fixes every whim of a playout, by round, seat and card. Options that share it meet much the same replies. */
  mood = 0

  /** `carelessness` is by seat: the share of its plays that are any two cards. */
  constructor(
    private readonly appraisal: Appraisal,
    private readonly carelessness: readonly number[],
  ) {}

  readonly answer: Answerer = (state) => (state.ask === 'play' ? this.play(state) : defaultChoice(state))

  readonly partner: Partner = (state, seat, cards) => {
    const up = state.played[seat * 2]
    this.look(state, seat, cards | (1 << up))
    let best = lowest(cards)
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      if (this.appraisal.together(up, lowest(rest)) > this.appraisal.together(up, best)) best = lowest(rest)
    }
    return best
  }

  private play(state: GameState): number {
    const { appraisal } = this
    const seat = seatToAct(state)
    const sway = this.look(state, seat, state.hands[seat])
    let best = -Infinity
    let first = NONE
    let second = NONE
    for (let rest = state.hands[seat]; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
        const score = appraisal.together(card, lowest(others))
        if (score <= best) continue
        best = score
        first = card
        second = lowest(others)
      }
    }
    const whim = ROLLS[this.roll(state, seat, SIDE)] - 0.5
    const lean = appraisal.faceUp(first) - appraisal.faceUp(second) + 4 * sway * whim
    return lean > 0 ? playOf(first, second) : playOf(second, first)
  }

  /** Appraises the cards, whims included, and returns how much the whims count. */
  private look(state: GameState, seat: number, cards: number): number {
    const { appraisal } = this
    const sway = ROLLS[this.roll(state, seat, CARE)] < this.carelessness[seat] ? CARELESS : CAREFUL
    appraisal.look(state, seat, cards)
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      appraisal.scores[lowest(rest)] += sway * WHIMS[this.roll(state, seat, lowest(rest))]
    }
    return sway
  }

  private roll(state: GameState, seat: number, topic: number): number {
    return Math.imul(this.mood ^ ((state.round << 8) | (seat << 5) | topic), 0x9e3779b1) >>> (32 - WHIM_BITS)
  }
}
