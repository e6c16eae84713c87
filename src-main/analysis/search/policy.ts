import { MAX_PLAYERS } from '@shared/game/seats'
import {
  defaultChoice,
  lowest,
  mayGoTogether,
  NONE,
  playOf,
  Random,
  seatToAct,
  type Answerer,
  type GameState,
  type Rules,
} from '../../engine'
import { CARDS } from './traits'
import { chanceOfShowing, STYLES } from './styles'
import { Appraisal } from './appraisal'

const WHIM_BITS = 12
const WHIM_COUNT = 1 << WHIM_BITS

/** Evenly spread from 0 to 1, in no order. */
const ROLLS = Float64Array.from(new Random(1).shuffle([...Array(WHIM_COUNT).keys()]), (i) => (i + 0.5) / WHIM_COUNT)
/** Gumbel noise: the best of several scores, each with a whim added, is a softmax draw. */
const WHIMS = ROLLS.map((roll) => -Math.log(-Math.log(roll)))

/** Whims have a topic: a play, or one of these, which no play equals. */
const SLIP = playOf(0, 0)
const SIDE = playOf(1, 1)

/** By card, after `NONE`: a digit that counts up to four of it. */
const SHOWN_KEYS = [0, ...CARDS.map((card) => MAX_PLAYERS ** card)]

/** One set of face-up cards in the round that is being searched, and the latest reply to it. */
interface Turn {
  appraisal: Appraisal
  mood?: number
  play: number
}

/**
 * How every seat plays inside a playout: it appraises its own hand against the plants and the face-up cards,
 * and makes default choices. It reads no other hand and no face-down card.
 */
export class Policy {
  /** Fixes every whim of one deal, by round, seat and play. Options that share it meet much the same replies. */
  mood = 0
  /** By seat, places in `STYLES`. */
  readonly styles: number[] = []

  private readonly appraisal: Appraisal
  private readonly turns = new Map<number, Turn>()

  /** In `fixedRound` the plants are the same in every deal, so appraisals are kept. */
  constructor(
    private readonly rules: Rules,
    private readonly fixedRound: number = NONE,
  ) {
    this.appraisal = new Appraisal(rules)
  }

  readonly answer: Answerer = (state) => (state.ask === 'play' ? this.play(state) : defaultChoice(state))

  private play(state: GameState): number {
    const seat = seatToAct(state)
    if (state.round !== this.fixedRound) return this.choose(state, seat, this.appraisal.look(state, seat))
    // An appraisal does not go by who showed which card, so the key does not either.
    let key = 0
    for (let slot = 0; slot < state.played.length; slot += 2) key += SHOWN_KEYS[state.played[slot] + 1]
    let turn = this.turns.get(key)
    if (!turn) this.turns.set(key, (turn = { appraisal: new Appraisal(this.rules).look(state, seat), play: NONE }))
    if (turn.mood !== this.mood) turn.play = this.choose(state, seat, turn.appraisal)
    turn.mood = this.mood
    return turn.play
  }

  private choose(state: GameState, seat: number, appraisal: Appraisal): number {
    const hand = state.hands[seat]
    const style = STYLES[this.styles[seat]]
    const slips = ROLLS[this.roll(state, seat, SLIP)] < style.slips
    if (!slips) appraisal.weigh(hand, style.aim)
    let best = -Infinity
    let first = NONE
    let second = NONE
    for (let rest = hand; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
        const other = lowest(others)
        const merit = slips ? (mayGoTogether(card, other) ? 0 : -Infinity) : appraisal.together(card, other, style.aim)
        const score = merit + style.sway * WHIMS[this.roll(state, seat, playOf(card, other))]
        if (score <= best) continue
        best = score
        first = card
        second = other
      }
    }
    const showsFirst = slips ? 0.5 : chanceOfShowing(appraisal, style, first, second)
    return ROLLS[this.roll(state, seat, SIDE)] < showsFirst ? playOf(first, second) : playOf(second, first)
  }

  private roll(state: GameState, seat: number, topic: number): number {
    return Math.imul(this.mood ^ ((state.round << 13) | (seat << 10) | topic), 0x9e3779b1) >>> (32 - WHIM_BITS)
  }
}
