import { HAND_SIZE } from '@shared/game/moves'
import {
  ALL_ANIMALS,
  ANIMALS,
  copyState,
  count,
  has,
  layCard,
  lowest,
  mayGoTogether,
  members,
  NONE,
  type GameState,
  type Random,
} from '../../engine'
import { Appraisal } from './appraisal'
import { drawFrom, KEPT, pairsIn } from './hand-odds'
import { hasHiddenCard, hasYetToPlay, restoreOverspent } from './imagine'
import { readTable, type Reading } from './reading'
import { chanceOfShowing, likings, STYLES } from './styles'
import type { View } from './view'
import { CARDS } from './traits'

/** Steps of the chain that reads a face-down card: before the first deal, and between two deals. */
const FIRST_STEPS = 60
const STEPS = 3

/** By seat, hands to deal from in place of the reading. */
export type Hands = readonly (readonly number[] | undefined)[]

/** A hand that a seat may have played its face-up card from. */
interface Guess {
  style: number
  hand: number
  /** The hand's other cards, each with the chance that it went face down beside that card. */
  downs: number[]
  chances: number[]
  weight: number
}

/** Deals the hands and face-down cards that a view has not seen, each as often as the plays so far make it likely. */
export class Dealer {
  private readonly start: GameState
  private readonly readings: Reading[]
  private readonly unspent: number[][]
  private readonly readers: ((() => Guess) | undefined)[]

  constructor(
    view: View,
    private readonly random: Random,
    private readonly hands: Hands = [],
  ) {
    this.start = copyState(view)
    restoreOverspent(this.start)
    this.readings = readTable(view)
    this.unspent = this.start.spent.map((spent) => members(ALL_ANIMALS & ~spent))
    this.readers = view.points.map((_, seat) => (hasHiddenCard(view, seat) ? this.faceDownReader(seat) : undefined))
  }

  /** Also writes each seat's style in this deal into `styles`. */
  deal(styles: number[]): GameState {
    const { random } = this
    const state = copyState(this.start)
    for (let seat = 0; seat < state.hands.length; seat++) {
      const guess = this.readers[seat]?.()
      styles[seat] = guess?.style ?? drawFrom(this.readings[seat].styles, random)
      if (guess) {
        state.hands[seat] = guess.hand & ~state.spent[seat]
        layCard(state, seat * 2 + 1, guess.downs[drawFrom(guess.chances, random)])
      } else {
        // Beside an unknown face-up card, the face-down one may be known.
        const size = hasYetToPlay(state, seat) ? HAND_SIZE - Number(state.played[seat * 2 + 1] !== NONE) : KEPT
        state.hands[seat] = this.filled(seat, state.hands[seat], this.likelyCards(seat, styles[seat]), size)
      }
    }
    return state
  }

  private likelyCards(seat: number, style: number): number {
    const hands = this.hands[seat] ?? this.readings[seat].kept[style]
    return hands.length === 0 ? 0 : this.random.pick(hands)
  }

  /** Brings the cards that are `known` up to a size: from those that are `likely`, and then from any. */
  private filled(seat: number, known: number, likely: number, size: number): number {
    let hand = known | (likely & ~this.start.spent[seat])
    while (count(hand) > size && hand !== known) hand ^= 1 << this.random.pick(members(hand & ~known))
    const most = Math.min(size, count(hand | (ALL_ANIMALS & ~this.start.spent[seat])))
    while (count(hand) < most) hand |= 1 << this.random.pick(this.unspent[seat])
    return hand
  }

  /** A Metropolis chain over the hands that hold the face-up card, weighed by how likely each was to show it. */
  private faceDownReader(seat: number): () => Guess {
    const { start, random } = this
    const up = start.played[seat * 2]
    const cards = (ALL_ANIMALS & ~start.spent[seat]) | (1 << up)
    const appraisal = new Appraisal(start.rules).look(start, seat)
    const tables = STYLES.map((style) => likings(appraisal, style, cards))
    const sides = STYLES.map((style) => CARDS.map((down) => chanceOfShowing(appraisal, style, up, down)))
    const drawnNow = 2 / Math.max(2, count(cards) - KEPT)

    const propose = (): Guess => {
      const style = drawFrom(this.readings[seat].styles, random)
      const kept = this.likelyCards(seat, style)
      const hand = this.filled(seat, start.hands[seat] | (1 << up), kept, HAND_SIZE)
      const table = tables[style]
      const { slips } = STYLES[style]
      let liked = 0
      for (let rest = hand; rest !== 0; rest &= rest - 1)
        for (let others = rest & (rest - 1); others !== 0; others &= others - 1)
          liked += table[lowest(rest) * ANIMALS + lowest(others)]
      const anyPlay = 0.5 / pairsIn(hand)
      const downs = members(hand & ~(1 << up))
      const chances = downs.map((down) =>
        mayGoTogether(up, down)
          ? ((1 - slips) * sides[style][down] * table[up * ANIMALS + down]) / liked + slips * anyPlay
          : 0,
      )
      const weight = chances.reduce((total, chance) => total + chance) * (kept === 0 || has(kept, up) ? 1 : drawnNow)
      return { style, hand, downs, chances, weight }
    }

    let guess = propose()
    const walk = (steps: number): Guess => {
      for (let step = 0; step < steps; step++) {
        const next = propose()
        if (next.weight * 2 ** 32 >= guess.weight * (random.next() >>> 0)) guess = next
      }
      return guess
    }
    walk(FIRST_STEPS)
    return () => walk(STEPS)
  }
}
