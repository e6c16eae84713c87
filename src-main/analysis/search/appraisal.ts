import { GRAZERS, PLANT_KINDS, SPECIES } from '@shared/game/cards'
import { LAST_ROUND } from '@shared/game/moves'
import {
  ALL_ANIMALS,
  ANIMALS,
  BAT,
  BUFFALO,
  count,
  CUB,
  ELEPHANT,
  has,
  lowest,
  MONKEY,
  NONE,
  ROW,
  SNAKE,
  SPECIES_OF,
  TIGER,
  VULTURE,
  type GameState,
  type Rules,
} from '../../engine'
import { FALLBACK_KIND, FIRST_KIND, KIN, PREY, RELATIONS, traitsOf, type Traits } from './traits'
import trained from './weights.json'

/** All that an appraisal reads. Of this round's cards, it looks only at the face-up ones of earlier seats. */
export type Sight = Pick<GameState, 'round' | 'leader' | 'plants' | 'played' | 'spent'>

/** What a play is appraised for: the seat's points in this round, or its lead at the end of the game. */
export const POINTS = 0
export const LEAD = 1
export type Aim = typeof POINTS | typeof LEAD

// Each species has a network with one hidden layer. For each aim, it gives what a card brings beside each kind of
// partner, and last what it brings by lying face up.
export const INPUTS = 32
export const HIDDEN = 12
export const OUTPUTS = RELATIONS + 1
const BLOCK = INPUTS * HIDDEN + 2 * OUTPUTS * (HIDDEN + 1)
export const NETWORK = new Float64Array(SPECIES.length * BLOCK).map((_, i) => (trained.appraisal as number[])[i] / 100)

export const firstLayerAt = (card: number): number => SPECIES_OF[card] * BLOCK
export const outputAt = (card: number, aim: Aim, output: number): number =>
  firstLayerAt(card) + INPUTS * HIDDEN + (aim * OUTPUTS + output) * (HIDDEN + 1)

/** Four units at a time, because this is the innermost loop of every playout. */
export function activate(card: number, inputs: Float64Array, hidden: Float64Array): void {
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = 0
    let b = 0
    let c = 0
    let d = 0
    for (let i = 0, at = firstLayerAt(card) + unit; i < INPUTS; i++, at += HIDDEN) {
      const input = inputs[i]
      if (input === 0) continue
      a += input * NETWORK[at]
      b += input * NETWORK[at + 1]
      c += input * NETWORK[at + 2]
      d += input * NETWORK[at + 3]
    }
    hidden[unit] = (a + Math.abs(a)) / 2
    hidden[unit + 1] = (b + Math.abs(b)) / 2
    hidden[unit + 2] = (c + Math.abs(c)) / 2
    hidden[unit + 3] = (d + Math.abs(d)) / 2
  }
}

export function outputOf(at: number, hidden: Float64Array): number {
  let total = NETWORK[at + HIDDEN]
  for (let unit = 0; unit < HIDDEN; unit++) total += NETWORK[at + unit] * hidden[unit]
  return total
}

/** Room for three plants behind four stronger rivals. */
const DEPTH = 7
const KINDS = PLANT_KINDS.length
const [GRASS, BANANA] = [FIRST_KIND[BUFFALO], FIRST_KIND[MONKEY]]
const inputs = new Float64Array(INPUTS)
const hidden = new Float64Array(HIDDEN)

/** A quick guess, in mean plants, at what any two cards would bring one seat at one moment. It knows no rule. */
export class Appraisal {
  private readonly traits: Traits
  private readonly outputs = new Float32Array(2 * ANIMALS * OUTPUTS)
  /** By aim, masks of the cards whose outputs are up to date. */
  private readonly weighed = [0, 0]

  /** The round of a full game that has as many left to play. */
  private round = 0
  /** The face-up cards so far. */
  private readonly shown: number[] = []
  /** The cards that each rival may still lay, those who have played first. */
  private readonly unspent: number[] = []
  private readonly rows = [0, 0, 0]
  /** By kind, the plants on the table, best first. */
  private readonly food = new Float32Array(KINDS * DEPTH)

  constructor(private readonly rules: Rules) {
    this.traits = traitsOf(rules)
  }

  look({ round, leader, plants, played, spent }: Sight, seat: number): this {
    const { players, options } = this.rules
    this.round = round + LAST_ROUND - options.rounds
    this.weighed[POINTS] = this.weighed[LEAD] = 0
    let rivals = 0
    let shown = 0
    for (let turn = 0, isEarlier = true; turn < players; turn++) {
      const rival = (leader + turn) % players
      const up = played[rival * 2]
      const down = played[rival * 2 + 1]
      isEarlier &&= rival !== seat
      if (rival === seat) continue
      if (isEarlier && up !== NONE) this.shown[shown++] = up
      const laid = (up === NONE ? 0 : 1 << up) | (down === NONE ? 0 : 1 << down)
      this.unspent[rivals++] = (ALL_ANIMALS & ~spent[rival]) | laid
    }
    this.shown.length = shown
    for (let kind = 0; kind < KINDS; kind++) if (plants[kind] !== this.rows[kind]) this.sortRow(kind, plants[kind])
    return this
  }

  /** Readies a mask of cards for `together` and `faceUp`. */
  weigh(cards: number, aim: Aim): void {
    for (let rest = cards & ~this.weighed[aim]; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest)
      this.describe(card, inputs)
      activate(card, inputs, hidden)
      const start = (aim * ANIMALS + card) * OUTPUTS
      for (let i = 0, at = outputAt(card, aim, 0); i < OUTPUTS; i++, at += HIDDEN + 1)
        this.outputs[start + i] = outputOf(at, hidden)
    }
    this.weighed[aim] |= cards
  }

  /** Two cards laid together, either way up: `-Infinity` where they may not be. */
  together(card: number, other: number, aim: Aim): number {
    const { relation } = this.traits
    const toCard = relation[card * ANIMALS + other]
    if (toCard === NONE) return -Infinity
    const own = this.outputs[(aim * ANIMALS + card) * OUTPUTS + toCard]
    return own + this.outputs[(aim * ANIMALS + other) * OUTPUTS + relation[other * ANIMALS + card]]
  }

  faceUp(card: number, aim: Aim): number {
    return this.outputs[(aim * ANIMALS + card) * OUTPUTS + RELATIONS]
  }

  /** The network's inputs: the card, the moment, the face-up cards, the cards that may yet come, and the plants. */
  describe(card: number, into: Float64Array): void {
    const { rank, meat, above, atLeast } = this.traits
    const { shown, unspent, food, rows } = this
    const species = SPECIES_OF[card]
    for (let i = 0; i < INPUTS; i++) into[i] = 0
    into[0] = 1
    into[1] = 2 * rank[card] - 1
    into[2] = meat[card]
    into[3] = (this.round / LAST_ROUND) ** 2
    into[4] = (unspent.length - shown.length) / 2
    into[5] = unspent.length / 2 - 1.25

    let ahead = 0
    for (let i = 0; i < shown.length; i++) {
      const up = shown[i]
      const other = SPECIES_OF[up]
      const isAbove = has(atLeast[card], up)
      if (isAbove) into[6] = 1
      if (other === species) into[isAbove ? 7 : 8]++
      else if (other === TIGER) into[isAbove ? 9 : 10]++
      else if (other === SNAKE) into[11] = 1
      else if (other === VULTURE) into[12]++
      else if (other === BAT || other === CUB) into[13] += other === BAT ? 1 : -1
      else if (other <= MONKEY) into[14 + other - ELEPHANT]++
      if (has(PREY, up) && !isAbove) into[17] = Math.max(into[17], meat[up])
      if (other === species && isAbove) ahead++
    }

    for (let i = 0; i < unspent.length; i++) {
      const cards = unspent[i]
      const hasPlayed = i < shown.length
      const stronger = cards & (hasPlayed ? atLeast[card] : above[card])
      const share = (hasPlayed ? 1 : 2) / (count(cards) || 1)
      into[18] += share * count(stronger & KIN[species])
      into[19] += share * count(stronger & KIN[TIGER])
      into[20] += (share * count(cards & PREY & ~stronger)) / 2
      if (cards & KIN[VULTURE]) into[21] += 2 * share
      if (cards & KIN[SNAKE]) into[22] += 2 * share
      into[23] += (share * count(stronger)) / 4
    }

    if (species < GRAZERS.length) {
      const kind = FIRST_KIND[species]
      const fallback = FALLBACK_KIND[species]
      const left = count(rows[kind]) - ahead
      for (let i = 0; i < 3; i++) into[24 + i] = food[kind * DEPTH + ahead + i]
      into[27] = left <= 0 ? 1.5 : left === 1 ? 1 : left === 2 ? 0.4 : 0
      into[28] = food[fallback * DEPTH] * into[27]
      into[29] = food[fallback * DEPTH + 1] * into[27]
      into[30] = this.baitAfter(kind, ahead)
      into[31] = left / 3
    } else {
      // The other species live off what draws the prey, or off what the prey leaves.
      for (let i = 0; i < 2; i++) {
        const kind = i === 0 ? GRASS : BANANA
        into[24 + i] = food[kind * DEPTH + 1] + food[kind * DEPTH + 2]
        into[26 + i] = food[kind * DEPTH]
        into[28 + i] = Math.min(count(rows[kind]), 5) / 3
        into[30 + i] = this.baitAfter(kind, 0)
      }
    }
  }

  /** How near the vulture's bait is, from 0 to 1, once so many plants of a kind are gone. */
  private baitAfter(kind: number, gone: number): number {
    const { bait, options } = this.rules
    const row = this.rows[kind]
    if ((row & bait) === 0) return 0
    const before = options.vultureBait === 'harvest' ? 0 : count(row & ~bait)
    return gone >= before + count(row & bait) ? 0 : 1 / (1 + Math.max(0, before - gone)) ** 2
  }

  private sortRow(kind: number, row: number): void {
    const { food } = this
    const start = kind * DEPTH
    this.rows[kind] = row
    for (let i = start; i < start + DEPTH; i++) food[i] = 0
    for (let rest = row; rest !== 0; rest &= rest - 1) {
      let value = this.rules.points[kind * ROW + lowest(rest)] / this.traits.unit
      for (let i = start; i < start + DEPTH && value > 0; i++) {
        const held = food[i]
        food[i] = Math.max(held, value)
        value = Math.min(held, value)
      }
    }
  }
}
