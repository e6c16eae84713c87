import { seatToAct, type GameState } from '../../engine'
import { Forecast } from './forecast'
import { Playouts } from './playouts'
import { estimate, type Estimate } from './statistics'
import type { View } from './view'

/** These two fix the result of a search. */
export interface Budget {
  seed: number
  /** The deals that the closest options are tried on. The others drop out sooner. */
  samples: number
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

/** For every so many deals, one game is played out to its end. */
const DEALS_A_GAME = 4
const HEATS = 6
const FEWEST_DEALS = 8
/** The share of the options that may go on after each heat, and the fewest that this rule leaves. */
const GOING_ON = 0.6
const FINALISTS = 3
/** An option this many standard errors behind is out of the race. */
const CLEARLY_BEHIND = 3
/** A race ends early once every error is below this, over the square root of the budget. */
const PRECISE = 0.08
/** Where winning is not at stake, points still are. */
const TIE_BREAK = 1e-9

const gapBetween = (leader: Runner, runner: Runner): Estimate =>
  estimate(runner.shares.length, (deal) => leader.shares[deal] - runner.shares[deal])

function lead({ points }: GameState, seat: number): number {
  let total = 0
  for (const other of points) total += points[seat] - other
  return total
}

/**
 * Races the options on the same deals, and returns them with the best first. Each heat doubles the deals and drops
 * the options that are furthest behind. `kept` stays in to the end, however it does.
 */
export function search(view: View, options: readonly number[], { seed, samples }: Budget, kept?: number): Rated[] {
  const seat = seatToAct(view)
  const playouts = new Playouts(view, seed)
  const forecast = new Forecast(view, ~seed, Math.max(FEWEST_DEALS, Math.ceil(samples / DEALS_A_GAME)))
  const runners = options.map((option): Runner => ({ option, shares: [], total: 0 }))
  let racing = [...runners]
  let dealt = 0

  for (let heat = 1; heat <= HEATS; heat++) {
    const deals = Math.min(samples, Math.max(FEWEST_DEALS, Math.ceil(samples / 2 ** (HEATS - heat))))
    if (deals === dealt) continue
    for (; dealt < deals; dealt++) {
      const world = playouts.nextDeal()
      for (const runner of racing) {
        const end = playouts.playRound(world, runner.option)
        const share = forecast.chance(end, seat)
        runner.shares.push(share)
        runner.total += share + TIE_BREAK * lead(end, seat)
      }
    }

    const [leader] = racing.sort((a, b) => b.total - a.total)
    const places = Math.max(FINALISTS, Math.ceil(racing.length * GOING_ON))
    racing = racing.filter((runner, place) => {
      const gap = gapBetween(leader, runner)
      return runner.option === kept || (place < places && gap.mean <= CLEARLY_BEHIND * gap.error + TIE_BREAK)
    })
    const isPrecise = racing.every((runner) => gapBetween(leader, runner).error < PRECISE / Math.sqrt(samples))
    if (racing.length === 1 || (isPrecise && heat >= HEATS / 2)) break
  }

  const [best] = racing
  const chance = estimate(dealt, (deal) => best.shares[deal]).mean
  const rate = (runner: Runner): Rated => {
    const gap = runner === best ? { mean: 0, error: 0 } : gapBetween(best, runner)
    const loss = Math.min(chance, Math.max(0, gap.mean))
    const error = Math.min(1, Math.hypot(gap.error, loss * forecast.doubt))
    return { option: runner.option, chance: chance - loss, loss, error }
  }
  // Of two that look alike, the one that was tried longer is the safer advice.
  const doubt = ({ loss, error }: Rated) => loss + error
  const others = runners.filter((runner) => runner !== best).map(rate)
  return [rate(best), ...others.sort((a, b) => doubt(a) - doubt(b))]
}
