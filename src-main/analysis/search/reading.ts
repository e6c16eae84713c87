import { HAND_SIZE } from '@shared/game/moves'
import { ALL_ANIMALS, maskOf, members, NONE, Random, type PastRound } from '../../engine'
import type { Appraisal } from './appraisal'
import { sum } from './statistics'
import type { View } from './view'

/** The kinds of player, by their share of careless plays, and how likely each is before a card has been seen. */
const PLAYERS = [
  { carelessness: 0.1, prior: 0.35 },
  { carelessness: 0.5, prior: 0.15 },
  { carelessness: 1, prior: 0.5 },
]
/** People at one table tend to be alike, so the plays of the others count for this much. */
const LIKENESS = 0.5
const HANDS = 12
/** In mean plants: how far a careful player's idea of the best play strays from the appraisal. */
const LEEWAY = 0.3

/** How many times likelier a seat's two cards are from a careful player than from a careless one. */
function oddsOfCare(appraisal: Appraisal, past: PastRound, seat: number, random: Random): number {
  const [up, down] = past.played.slice(seat * 2)
  const others = members(ALL_ANIMALS & ~past.spent[seat])
  if (up === NONE || down === NONE) return 1
  appraisal.look(past, seat, maskOf([up, down, ...others]))
  const played = appraisal.together(up, down)
  if (played === -Infinity) return 1
  let odds = 0
  for (let i = 0; i < HANDS; i++) {
    const hand = [up, down, ...random.shuffle(others).slice(0, HAND_SIZE - 2)]
    const legal = hand
      .flatMap((card, at) => hand.slice(0, at).map((other) => appraisal.together(card, other)))
      .filter((score) => score > -Infinity)
    odds += legal.length / sum(legal.map((score) => Math.exp((score - played) / LEEWAY))) / HANDS
  }
  return odds
}

/** Reads each seat's share of careless plays from the cards that it has turned over so far. */
export function readTable(view: View, appraisal: Appraisal): number[] {
  const random = new Random()
  const evidence = view.points.map((_, seat) => {
    const odds: number[] = []
    for (let past = view.past; past; past = past.earlier) odds.push(oddsOfCare(appraisal, past, seat, random))
    return PLAYERS.map(({ carelessness }) => sum(odds.map((it) => Math.log(carelessness + (1 - carelessness) * it))))
  })
  return evidence.map((own) => {
    const pooled = own.map((it, kind) => it + LIKENESS * (sum(evidence.map((other) => other[kind])) - it))
    const weights = PLAYERS.map(({ prior }, kind) => prior * Math.exp(pooled[kind] - Math.max(...pooled)))
    return sum(weights.map((weight, kind) => weight * PLAYERS[kind].carelessness)) / sum(weights)
  })
}
