import { seatToAct } from '../../engine'
import type { Future } from '@shared/record/review'
import { Forecast } from './forecast'
import { leadOf, Playouts } from './playouts'
import { estimate, type Estimate } from './statistics'
import type { View } from './view'

/** These fix the result of a search. */
export interface Budget {
  seed: number
  /** The most deals that an option is tried on. It also sets how close a race must be to go on. */
  samples: number
  /** The decisions of one round can share this, where each would otherwise measure its own. */
  future?: Future
}

export interface Rated {
  option: number
  /** The seat's chance of winning. */
  chance: number
  /** How much less that is than with the best option, on the deals that both were tried on. */
  loss: number
  error: number
}

interface Runner {
  option: number
  shares: number[]
  total: number
}

const HEATS = 8
const FEWEST_DEALS = 8
/** The share of the options that may go on after each heat, and the fewest that this rule leaves. */
const GOING_ON = 0.6
const FINALISTS = 3
/** In standard errors: how much better than it looks an option may still be. */
export const BENEFIT_OF_DOUBT = 2
/** A chance of winning too small to sample on for, over the square root of the budget. */
const NEGLIGIBLE = 0.2
/** A few deals that happen to end alike settle nothing, so no race ends before this heat. */
const EARLIEST_END = 4
/** The standard error of the option played may be this share of its loss, up to so many negligible chances. */
const PRECISION = 0.1
const WIDEST = 3
/** Where winning is not at stake, points still are. */
const TIE_BREAK = 1e-9

/** How many deals have been played at the end of each heat. */
export const heatsOf = (samples: number): number[] =>
  Array.from({ length: HEATS }, (_, heat) =>
    Math.min(samples, Math.max(FEWEST_DEALS, Math.ceil(samples / 2 ** (HEATS - 1 - heat)))),
  )

export const negligible = (samples: number): number => NEGLIGIBLE / Math.sqrt(samples)

const allowedError = (loss: number, samples: number): number =>
  Math.max(negligible(samples), Math.min(PRECISION * loss, WIDEST * negligible(samples)))

const gapBetween = (leader: Runner, runner: Runner): Estimate =>
  estimate(runner.shares.length, (deal) => leader.shares[deal] - runner.shares[deal])

/**
 * Races the options on the same deals, and returns them with the best first. Each heat doubles the deals and drops
 * the options that are furthest behind. The race ends once it is settled: nothing left could beat the leader by
 * enough to matter, and the loss of `kept`, which stays in however it does, is known well.
 */
export function search(view: View, options: readonly number[], budget: Budget, kept?: number): Rated[] {
  const { seed, samples } = budget
  const seat = seatToAct(view)
  const playouts = new Playouts(view, seed)
  const forecast = new Forecast(view, budget)
  const runners = options.map((option): Runner => ({ option, shares: [], total: 0 }))
  let racing = [...runners]
  let dealt = 0

  for (const [heat, deals] of heatsOf(samples).entries()) {
    if (deals === dealt) continue
    for (; dealt < deals; dealt++) {
      const deal = playouts.nextDeal()
      for (const runner of racing) {
        const end = playouts.playRound(deal, runner.option)
        const share = forecast.chance(end, seat)
        runner.shares.push(share)
        runner.total += share + TIE_BREAK * leadOf(end, seat)
      }
    }

    const [leader] = racing.sort((a, b) => b.total - a.total)
    const places = Math.max(FINALISTS, Math.ceil(racing.length * GOING_ON))
    const mayEnd = heat + 1 >= EARLIEST_END || view.revealed
    const margin = mayEnd ? negligible(samples) : -TIE_BREAK
    let isSettled = mayEnd
    racing = racing.filter((runner, place) => {
      if (runner === leader) return true
      const { mean, error } = gapBetween(leader, runner)
      const mayWin = place < places && BENEFIT_OF_DOUBT * error - mean > margin
      const isVague = runner.option === kept && error > allowedError(mean, samples)
      if (mayWin || isVague) isSettled = false
      return mayWin || runner.option === kept
    })
    if (isSettled) break
  }

  const [best] = racing
  const chance = estimate(dealt, (deal) => best.shares[deal]).mean
  const rate = (runner: Runner): Rated => {
    const gap = runner === best ? { mean: 0, error: 0 } : gapBetween(best, runner)
    const loss = Math.min(chance, Math.max(0, gap.mean))
    const error = Math.min(1, Math.hypot(gap.error, loss * forecast.future.doubt))
    return { option: runner.option, chance: chance - loss, loss, error }
  }
  // Of two that look alike, the one that was tried longer is the safer advice.
  const doubt = ({ loss, error }: Rated) => loss + error
  const others = runners.filter((runner) => runner !== best).map(rate)
  return [rate(best), ...others.sort((a, b) => doubt(a) - doubt(b))]
}
