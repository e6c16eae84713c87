import { HAND_SIZE } from '@shared/game/moves'
import { ANIMALS, count, CUB, has, lowest, mayGoTogether, type Random } from '../../engine'
import type { Appraisal } from './appraisal'
import { sum } from './statistics'
import { chanceOfShowing, likings, STYLES } from './styles'
import { CARDS, KIN } from './traits'

// A seat's hand is the two cards that it played and the four that it kept, and the next hand holds those four.
// There are at most 4,845 ways to keep four, so the odds of every one, under every style, are worked out exactly:
// the forward pass of a hidden Markov model.

export const KEPT = HAND_SIZE - 2
const WAYS = STYLES.length

// Numbers every set of four cards, through one table for each half of its mask.
const HALF = ANIMALS / 2
const LOW = (1 << HALF) - 1
const halvesOfSize = new Array<number>(HALF + 1).fill(0)
const LOW_PLACE = Int32Array.from({ length: LOW + 1 }, (_, half) => halvesOfSize[count(half)]++)
let sets = 0
const HIGH_START = LOW_PLACE.map((_, half) => {
  const start = sets
  sets += halvesOfSize[KEPT - count(half)] ?? 0
  return start
})
const placeOf = (kept: number): number => (HIGH_START[kept >> HALF] + LOW_PLACE[kept & LOW]) * WAYS

const CUB_CARD = lowest(KIN[CUB])
const NO_ESCORTS = sum(CARDS.map((card) => (card === CUB_CARD || mayGoTogether(card, CUB_CARD) ? 0 : 1 << card)))
const PAIRS = (HAND_SIZE * (HAND_SIZE - 1)) / 2

/** How many ways there are to pick two cards of a whole hand. */
export const pairsIn = (hand: number): number => PAIRS - (has(hand, CUB_CARD) ? count(hand & NO_ESCORTS) : 0)

function foursOf(cards: number): number[] {
  const fours: number[] = []
  for (let a = cards; a !== 0; a &= a - 1)
    for (let b = a & (a - 1); b !== 0; b &= b - 1)
      for (let c = b & (b - 1); c !== 0; c &= c - 1)
        for (let d = c & (c - 1); d !== 0; d &= d - 1) fours.push((a & -a) | (b & -b) | (c & -c) | (d & -d))
  return fours
}

/** One play of one seat. */
export interface Clue {
  /** Of the table as the seat saw it. */
  appraisal: Appraisal
  up: number
  down: number
  /** The cards that it had yet to play afterwards. */
  unspent: number
  /** Whether it came in the round after the last clue. */
  follows: boolean
  /** Whatever else is known of the hand. */
  allows?(hand: number): boolean
}

/** What a seat kept from its latest play, and its style, given that play and all before it. */
export interface HandOdds {
  fours: number[]
  /** By four and style. They add up to 1. */
  odds: Float32Array
  styles: number[]
  /** Whether the hand before this play held the four of the odds before. */
  follows: boolean
}

export const PRIOR_STYLES = STYLES.map(({ prior }) => prior)

/** Undefined if no hand fits. */
export function oddsAfter(before: HandOdds | undefined, clue: Clue): HandOdds | undefined {
  const { appraisal, up, down, unspent, allows } = clue
  const played = (1 << up) | (1 << down)
  const earlier = clue.follows ? before?.odds : undefined
  const priors = before?.styles ?? PRIOR_STYLES
  const tables = STYLES.map((style) => likings(appraisal, style, unspent | played))
  // An illegal play says nothing of the cards beside it.
  const isLegal = up !== down && mayGoTogether(up, down)
  const meant = STYLES.map(
    (style, i) => (1 - style.slips) * tables[i][up * ANIMALS + down] * chanceOfShowing(appraisal, style, up, down),
  )

  const every = foursOf(unspent & ~played)
  const fours = allows ? every.filter((kept) => allows(kept | played)) : every
  const odds = new Float32Array(sets * WAYS)
  const styles = STYLES.map(() => 0)
  const pairs = new Int32Array(PAIRS)
  const rests = new Int32Array(PAIRS)
  for (const kept of fours) {
    const hand = kept | played
    let found = 0
    for (let rest = hand; rest !== 0; rest &= rest - 1) {
      const row = lowest(rest) * ANIMALS
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
        if (earlier) rests[found] = placeOf(hand ^ (rest & -rest) ^ (others & -others))
        pairs[found++] = row + lowest(others)
      }
    }
    const anyPlay = 0.5 / pairsIn(hand)
    const place = placeOf(kept)
    for (let style = 0; style < WAYS; style++) {
      const table = tables[style]
      let liked = 0
      let reach = earlier ? 0 : priors[style]
      if (meant[style] > 0) for (let i = 0; i < found; i++) liked += table[pairs[i]]
      if (earlier) for (let i = 0; i < found; i++) reach += earlier[rests[i] + style]
      const chance = reach * (isLegal ? meant[style] / (liked || 1) + STYLES[style].slips * anyPlay : 1)
      odds[place + style] = chance
      styles[style] += chance
    }
  }
  const total = sum(styles)
  if (!(total > 0)) return undefined
  for (const kept of fours) for (let i = placeOf(kept), end = i + WAYS; i < end; i++) odds[i] /= total
  return { fours, odds, styles: styles.map((share) => share / total), follows: earlier !== undefined }
}

/** A place in a list of weights, by weight. */
export function drawFrom(weights: readonly number[], random: Random): number {
  let total = 0
  for (const weight of weights) total += weight
  let left = ((random.next() >>> 0) / 2 ** 32) * total
  let last = 0
  for (let i = 0; i < weights.length && left >= 0; i++) {
    if (weights[i] > 0) last = i
    left -= weights[i]
  }
  return last
}

/** Fours that a seat of one style may have kept, each about as often as it is likely. */
export function spreadOfFours({ fours, odds, styles }: HandOdds, style: number, size: number): number[] {
  const spread: number[] = []
  let reached = 0.5
  for (const kept of fours) {
    reached += (size * odds[placeOf(kept) + style]) / styles[style]
    while (spread.length + 1 <= reached) spread.push(kept)
  }
  return spread
}

/** Draws the four that were kept from the play before, given the whole hand that came of them. */
export function drawKeptBefore({ odds }: HandOdds, style: number, hand: number, random: Random): number {
  const fours = foursOf(hand)
  const weights = fours.map((kept) => odds[placeOf(kept) + style])
  return fours[drawFrom(weights, random)]
}
