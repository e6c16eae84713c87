import type { AnimalFace } from '@shared/game/cards'
import { downOf, nextLeader, seatToAct, upOf } from '../../engine'
import { CardFates, type Finding } from './card-fates'
import { endsGame } from '../search/forecast'
import { Playouts } from '../search/playouts'
import type { Budget, Rated } from '../search/search'
import type { View } from '../search/view'
import { Worth } from '../search/worth'

const MOST_DEALS = 100

/** What one option brought in the sampled deals. Every figure is a mean. */
export interface Trial {
  rated: Rated
  deals: number
  findings: Finding[]
  /** By seat, in the rest of this round. */
  points: number[]
  /** The worth in points of the seat's cards, and of its place, in the rounds to come. */
  cards: number
  place: number
  /** How often the seat leads the next round. */
  leads: number
}

/** Plays each option's round on the first deals of the search, this time listening. */
export function tryOut(view: View, options: readonly Rated[], { seed, samples }: Budget): Trial[] {
  const seat = seatToAct(view)
  const playouts = new Playouts(view, seed)
  const worth = new Worth(view)
  const deals = view.revealed ? 1 : Math.min(samples, MOST_DEALS)
  // Until the cards are turned, only the seat's own are the same in every deal.
  const fates = options.map(() => new CardFates(view.revealed ? undefined : seat))
  const trials = options.map((rated) => ({ rated, points: view.points.map(() => 0), cards: 0, place: 0, leads: 0 }))
  for (let deal = 0; deal < deals; deal++) {
    const dealt = playouts.nextDeal()
    trials.forEach((trial, i) => {
      const end = playouts.playRound(dealt, trial.rated.option, fates[i].nextDeal())
      end.points.forEach((points, at) => (trial.points[at] += (points - view.points[at]) / deals))
      if (endsGame(end)) return
      const placed = worth.standing(end, seat, 0)
      trial.place += (placed - end.points[seat]) / deals
      trial.cards += (worth.standing(end, seat) - placed) / deals
      if (nextLeader(end) === seat) trial.leads += 1 / deals
    })
  }
  return trials.map((trial, i) => ({ ...trial, deals, findings: fates[i].findings() }))
}

export const cardsOf = (view: View, { rated }: Trial): number[] =>
  view.ask === 'play' ? [upOf(rated.option), downOf(rated.option)] : []

/** The most valuable card that one play keeps and the other spends, if it leaves the better hand. */
export function savedCard(view: View, own: Trial, other: Trial): AnimalFace | undefined {
  if (own.cards <= other.cards) return undefined
  const worth = new Worth(view)
  const kept = cardsOf(view, other).filter((card) => !cardsOf(view, own).includes(card))
  return view.rules.animals[kept.sort((a, b) => worth.ofKeeping(b) - worth.ofKeeping(a))[0]]
}
