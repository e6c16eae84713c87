import type { Hands } from '../search/dealer'
import { Forecast } from '../search/forecast'
import { Playouts } from '../search/playouts'
import type { Budget } from '../search/search'
import { estimate, type Estimate } from '../search/statistics'
import type { View } from '../search/view'

const SAMPLES_A_DEAL = 10

/** The table with every known hand open, and the inferred hands of the other seats. */
export interface OpenTable {
  view: View
  hands: Hands
}

/**
 * By seat, what one refill and draw gave it: its chance after them, less its mean chance over all that could have come.
 * Both play one round and share one forecast, whose error so cancels.
 */
export function luckOf({ before, dealt, ...budget }: Budget & { before: OpenTable; dealt: OpenTable }): Estimate[] {
  const { seed, samples } = budget
  const forecast = new Forecast(dealt.view, budget)
  const deals = Math.ceil(samples / SAMPLES_A_DEAL)
  const [from, to] = [before, dealt].map(({ view, hands }) => {
    const playouts = new Playouts(view, seed, hands)
    const ends = Array.from({ length: deals }, () => playouts.playRound(playouts.nextDeal()))
    return view.points.map((_, seat) => estimate(deals, (deal) => forecast.chance(ends[deal], seat)))
  })
  return to.map(({ mean, error }, seat) => ({
    mean: mean - from[seat].mean,
    error: Math.hypot(error, from[seat].error),
  }))
}
