import { ALL_ANIMALS, NONE, type PastRound, type Rules } from '../../engine'
import { oddsAfter, PRIOR_STYLES, spreadOfFours, type HandOdds } from './hand-odds'
import { Appraisal } from './appraisal'
import { sum } from './statistics'
import type { View } from './view'

/** What an onlooker can tell of a seat from the cards that it has turned over. */
export interface Reading {
  /** The chance of each style. */
  styles: number[]
  /** By style, fours that it may have kept from its last play. Empty where that play is not known. */
  kept: number[][]
}

/** People at one table tend to be alike, so each of the others' styles counts for this much beside the prior. */
const LIKENESS = 0.5
const SPREAD = 1024
/** The rounds that a thread remembers. Every decision of a game reads the same ones. */
const REMEMBERED = 12

type SeatOdds = (HandOdds & Pick<Reading, 'kept'>) | undefined
const remembered = new Map<string, SeatOdds[]>()

function oddsAt(rules: Rules, past: PastRound): SeatOdds[] {
  const key = JSON.stringify([rules.strength, rules.meat, rules.points, rules.bait, past])
  const known = remembered.get(key)
  if (known) return known
  const earlier = past.earlier && oddsAt(rules, past.earlier)
  const seats = past.spent.map((spent, seat) => {
    const [up, down] = past.played.slice(seat * 2)
    if (up === NONE || down === NONE) return undefined
    const clue = { appraisal: new Appraisal(rules).look(past, seat), up, down, unspent: ALL_ANIMALS & ~spent }
    const odds = oddsAfter(earlier?.[seat], { ...clue, follows: past.earlier?.round === past.round - 1 })
    return odds && { ...odds, kept: odds.styles.map((_, style) => spreadOfFours(odds, style, SPREAD)) }
  })
  remembered.set(key, seats)
  if (remembered.size > REMEMBERED) remembered.delete([...remembered.keys()][0])
  return seats
}

/** Reads every seat. It looks only at rounds that have been turned over. */
export function readTable({ rules, past, round, revealed, points }: View): Reading[] {
  const seats = past ? oddsAt(rules, past) : []
  const isLatest = past?.round === (revealed ? round : round - 1)
  const alone = points.map((_, seat) => seats[seat]?.styles ?? PRIOR_STYLES)
  return alone.map((own, seat) => {
    const weights = own.map((share, style) => {
      const others = sum(alone.map((other) => other[style])) - share
      return share * (1 + (LIKENESS * others) / PRIOR_STYLES[style])
    })
    return {
      styles: weights.map((weight) => weight / sum(weights)),
      kept: (isLatest && seats[seat]?.kept) || own.map(() => []),
    }
  })
}
