import { DIETS, GRAZERS, PLANT_KINDS, SPECIES } from '@shared/cards'
import { LAST_ROUND } from '@shared/record'
import { lowest } from '../engine/bits'
import { ANIMALS, BUFFALO, CUB, KINDS, MONKEY, NONE, ROW, SPECIES_OF, WARTHOG } from '../engine/cards'
import type { Answerer } from '../engine/game'
import { playOf } from '../engine/play'
import { Random } from '../engine/random'
import { defaultChoice, seatToAct } from '../engine/round'
import type { Box } from '../engine/rules'
import type { GameState } from '../engine/state'
import type { Partner } from './imagine'
import { policyTables, type PolicyTables, type Weights } from './policy-tables'
import trainedWeights from './policy-weights.json'

/** The share of plays made on a whim alone. People differ, and advice should not rest on reading them exactly. */
const CARELESS = 0.5
const CARELESS_WHIM = -Math.log(-Math.log(1 - CARELESS))
const WHIM_BITS = 12

/** Gumbel noise: the best of several scores, each with a whim added, is a softmax draw. */
const WHIMS = Float64Array.from(
  new Random(1).shuffle([...Array(1 << WHIM_BITS).keys()]),
  (i) => -Math.log(-Math.log((i + 0.5) / (1 << WHIM_BITS))),
)

const GRAZER_OF_KIND = PLANT_KINDS.map((kind) =>
  SPECIES.findIndex((species) => GRAZERS.some((grazer) => grazer === species && DIETS[grazer].first === kind)),
)

/**
 * How every seat plays inside a playout: it scores each card of its own hand against the plants and the face-up
 * cards, and makes default choices. It reads no other hand and no face-down card.
 */
export class Policy {
  /** Fixes every whim of a playout, by round, seat and card. Options that share it meet much the same replies. */
  mood = 0

  private readonly tables: PolicyTables
  private readonly scores = new Float64Array(ANIMALS)
  private readonly food = new Int32Array(SPECIES.length)
  private readonly nextFood = new Int32Array(SPECIES.length)

  constructor(box: Box, weights: Weights = trainedWeights) {
    this.tables = policyTables(box, weights)
  }

  readonly answer: Answerer = (state) => (state.ask === 'play' ? this.play(state) : defaultChoice(state))

  readonly partner: Partner = (state, seat, cards) => {
    this.scoreCards(state, seat, cards)
    const beside = state.played[seat * 2] * ANIMALS
    let best = lowest(cards)
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      this.scores[card] += this.tables.beside[beside + card]
      if (this.scores[card] > this.scores[best]) best = card
    }
    return best
  }

  private play(state: GameState): number {
    const seat = seatToAct(state)
    const { scores } = this
    const { beside, shown } = this.tables
    this.scoreCards(state, seat, state.hands[seat])
    let best = -Infinity
    let first = NONE
    let second = NONE
    for (let rest = state.hands[seat]; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
        const other = lowest(others)
        const score = scores[card] + scores[other] + beside[card * ANIMALS + other]
        if (score <= best) continue
        best = score
        first = card
        second = other
      }
    }
    const lean = shown[first] - shown[second] + this.whim(state, seat, ANIMALS) - this.whim(state, seat, ANIMALS + 1)
    return lean > 0 ? playOf(first, second) : playOf(second, first)
  }

  private whim(state: GameState, seat: number, topic: number): number {
    return WHIMS[Math.imul(this.mood ^ ((state.round << 8) | (seat << 5) | topic), 0x9e3779b1) >>> (32 - WHIM_BITS)]
  }

  private scoreCards(state: GameState, seat: number, cards: number): void {
    const { tables, scores } = this
    const { players } = state.rules
    const seatsToCome = (state.leader - seat - 1 + players) % players
    const late = (state.round / LAST_ROUND) ** 2
    const whimsy = this.whim(state, seat, ANIMALS + 2) > CARELESS_WHIM ? 1000 : 1
    this.lookAtPlants(state)
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      scores[card] =
        tables.base[card] +
        tables.late[card] * late +
        (tables.seatsToCome[card] * seatsToCome) / 2 +
        tables.food[card] * this.food[SPECIES_OF[card]] +
        tables.nextFood[card] * this.nextFood[SPECIES_OF[card]] +
        this.whim(state, seat, card) * whimsy
    }
    for (let rival = state.leader; rival !== seat; rival = rival + 1 === players ? 0 : rival + 1) {
      const up = state.played[rival * 2]
      if (up === NONE) continue
      for (let rest = cards; rest !== 0; rest &= rest - 1) {
        scores[lowest(rest)] += tables.against[lowest(rest) * ANIMALS + up]
      }
    }
  }

  private lookAtPlants({ plants, rules }: GameState): void {
    const { food, nextFood } = this
    let bait = 0
    for (let kind = 0; kind < KINDS; kind++) {
      const grazer = GRAZER_OF_KIND[kind]
      let best = 0
      let next = 0
      for (let rest = plants[kind]; rest !== 0; rest &= rest - 1) {
        const points = rules.points[kind * ROW + lowest(rest)]
        next = Math.max(next, Math.min(best, points))
        best = Math.max(best, points)
      }
      food[grazer] = best
      nextFood[grazer] = next
      if (plants[kind] & rules.bait && (grazer === BUFFALO || grazer === MONKEY)) bait = Math.max(bait, best)
    }
    const leftovers = Math.max(nextFood[BUFFALO], nextFood[MONKEY])
    for (let species = WARTHOG; species <= CUB; species++) {
      food[species] = bait
      nextFood[species] = leftovers
    }
  }
}
