import { SPECIES } from '@shared/game/cards'
import { MAX_PLAYERS } from '@shared/game/seats'
import { ANIMALS, count, lowest, nextLeader, PLANTS, SPECIES_OF, TIGER, type GameState, type Rules } from '../../engine'
import { CARDS, KIN, traitsOf } from './traits'
import { sum } from './statistics'
import trained from './weights.json'

// What a seat's cards, and its place in the seat order, add to its lead over the rest of the game. A card counts
// against one that is still in the deck. Every term is linear in its weights, which vary with the moment.

const TRAITS = 6
export const MOMENTS = 5
export const HELD = 0
export const SPENT = SPECIES.length * TRAITS
const TOGETHER = 2 * SPENT
const PLACES = TOGETHER + 2 * SPECIES.length ** 2
export const TERMS = PLACES + MAX_PLAYERS
export const WORTH = new Float64Array(TERMS * MOMENTS).map((_, i) => (trained.worth as number[])[i] / 1000)

/** Plants that a seat eats in a round, about. */
const APPETITE = 1.35

/** The factors of the weights in a round, from its first play. The plants often run out before the decks. */
export function momentOf({ rules, round, turned, plants }: GameState): number[] {
  const uneaten = PLANTS - sum(turned.map(count)) + sum(plants.map(count))
  const byPlants = (uneaten - rules.plantsNeeded) / (APPETITE * rules.players) - 0.5
  const left = Math.max(1, Math.min(rules.options.rounds - round, byPlants))
  const crowd = (rules.players - 3.5) / 1.5
  return [1, 2 / left - 1, left / 4 - 1, crowd, crowd / left]
}

export type Terms = [term: number, factor: number][]

/** The terms of a card, counted from `HELD` or `SPENT`. */
export function cardTerms(rules: Rules, card: number): Terms {
  const { rank, meat, diet, above, atLeast } = traitsOf(rules)
  const species = SPECIES_OF[card]
  const amongKin = 1 - (2 * count(above[card] & KIN[species])) / count(KIN[species])
  const tigers = count(atLeast[card] & KIN[TIGER]) / count(KIN[TIGER])
  const traits = [
    1,
    2 * rank[card] - 1,
    amongKin,
    tigers - 0.5,
    meat[card] && meat[card] - 1,
    diet[card] && diet[card] - 1,
  ]
  return traits.map((factor, i) => [species * TRAITS + i, factor])
}

/** The terms of two cards held together: two good cards of one species get in each other's way. */
export function pairTerms(rules: Rules, card: number, other: number): Terms {
  const { rank } = traitsOf(rules)
  const [a, b] = [SPECIES_OF[card], SPECIES_OF[other]]
  const term = TOGETHER + 2 * (Math.min(a, b) * SPECIES.length + Math.max(a, b))
  return [
    [term, 0.5],
    [term + 1, rank[card] + rank[other] - 1],
  ]
}

export const placeTerm = (roundEnd: GameState, seat: number): number =>
  PLACES + ((seat - nextLeader(roundEnd) + roundEnd.rules.players) % roundEnd.rules.players)

/** The weights worked out for one round of one game, in points. */
export class Worth {
  private readonly terms: number[]
  private readonly held: number[]
  private readonly spent: number[]
  private readonly pairs = new Float64Array(ANIMALS * ANIMALS)

  constructor(state: GameState) {
    const { rules } = state
    const moment = momentOf(state)
    const { unit } = traitsOf(rules)
    this.terms = Array.from({ length: TERMS }, (_, term) =>
      moment.reduce((total, factor, i) => total + unit * factor * WORTH[term * MOMENTS + i], 0),
    )
    const value = (terms: Terms, from = 0) => sum(terms.map(([term, factor]) => factor * this.terms[from + term]))
    this.held = CARDS.map((card) => value(cardTerms(rules, card), HELD))
    this.spent = CARDS.map((card) => value(cardTerms(rules, card), SPENT))
    for (const card of CARDS)
      for (let other = card + 1; other < ANIMALS; other++)
        this.pairs[card * ANIMALS + other] = value(pairTerms(rules, card, other))
  }

  /** How much better it is to hold a card than to have played it. */
  ofKeeping(card: number): number {
    return this.held[card] - this.spent[card]
  }

  /** Of keeping a mask of cards and playing two others. What was played in earlier rounds is left out. */
  ofCards(kept: number, up: number, down: number): number {
    let worth = this.spent[up] + this.spent[down]
    for (let rest = kept; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      worth += this.held[card]
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1)
        worth += this.pairs[card * ANIMALS + lowest(others)]
    }
    return worth
  }

  /** A seat's points once a round is resolved, with the worth of its place in the next round, and of its cards. */
  standing(roundEnd: GameState, seat: number, cards?: number): number {
    const { points, hands, played } = roundEnd
    const ofCards = cards ?? this.ofCards(hands[seat], played[seat * 2], played[seat * 2 + 1])
    return points[seat] + this.terms[placeTerm(roundEnd, seat)] + ofCards
  }
}
