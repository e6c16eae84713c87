import { HAND_SIZE } from '@shared/game/moves'
import { count, downOf, members, Random, seatToAct, upOf, type GameState } from '../../engine'
import { Forecast, playAhead } from './forecast'
import { leadOf, Playouts } from './playouts'
import type { Budget, Rated } from './search'
import { estimate } from './statistics'
import { optionsAt, type View } from './view'

// A race soon drops the weak options. Here every option is wanted, so all are tried on the same deals.

export interface Ranked extends Rated {
  chanceError: number
  /** The seat's mean points in the rest of this round. */
  points: number
}

/** A whole hand has at most this many plays. An unknown one has hundreds, and only the best of those get every deal. */
const FINALISTS = HAND_SIZE * (HAND_SIZE - 1)
const FEWEST_DEALS = 4
const FEWEST_GAMES = 16
/** Games played to their end, for each sample. They set the level of all the chances. */
const GAMES = 0.5
/** The standard error of the log odds of winning, for each unit of a future's `doubt`. */
const ODDS_ERROR = 2
const TIE_BREAK = 1e-9

class Runner {
  readonly shares: number[] = []
  points = 0
  /** The shares, and a trace of the lead in points to part equal ones. */
  merit = 0
  constructor(readonly option: number) {}
}

function meanWithError(values: readonly number[]): { mean: number; error: number } {
  return estimate(values.length, (at) => values[at])
}

/** A dealt hand, made to hold both cards of a play. `spare` are the cards that it may give up for them. */
function holding(hand: number, play: number, spare: readonly number[]): number {
  const both = (1 << upOf(play)) | (1 << downOf(play))
  let held = hand | both
  for (const card of spare) if (count(held) > HAND_SIZE && !(both & (1 << card))) held &= ~(1 << card)
  return held
}

/** Rates every option, the best first. `onDeal` sees each sampled deal. */
export function rank(view: View, { seed, samples }: Budget, onDeal?: (dealt: GameState) => void): Ranked[] {
  const seat = seatToAct(view)
  const games = view.round >= view.rules.options.rounds ? 1 : Math.max(FEWEST_GAMES, Math.ceil(samples * GAMES))
  const { future } = playAhead({ view, seed: ~seed, samples: games })
  const forecast = new Forecast(view, { seed, samples, future })
  const playouts = new Playouts(view, seed)
  const random = new Random(seed, seat)
  const runners = optionsAt(view).map((option) => new Runner(option))
  const firstHeat = Math.max(FEWEST_DEALS, Math.ceil((samples * FINALISTS) / runners.length))
  const byMerit = (a: Runner, b: Runner) => b.merit - a.merit

  let racing = [...runners]
  for (let deal = 0; deal < samples; deal++) {
    if (deal === firstHeat) racing = racing.sort(byMerit).slice(0, FINALISTS)
    const dealt = playouts.nextDeal()
    onDeal?.(dealt)
    const hand = dealt.hands[seat]
    const spare = random.shuffle(members(hand & ~view.hands[seat]))
    for (const runner of racing) {
      if (view.ask === 'play') dealt.hands[seat] = holding(hand, runner.option, spare)
      const end = playouts.playRound(dealt, runner.option)
      const share = forecast.chance(end, seat)
      runner.shares.push(share)
      runner.merit += share + TIE_BREAK * leadOf(end, seat)
      runner.points += end.points[seat] - view.points[seat]
    }
  }

  const [best] = racing.sort(byMerit)
  const top = meanWithError(best.shares).mean
  const rate = (runner: Runner): Ranked => {
    const gap = meanWithError(runner.shares.map((share, deal) => best.shares[deal] - share))
    const loss = Math.min(top, Math.max(0, gap.mean))
    const chance = top - loss
    const levelError = ODDS_ERROR * future.doubt * chance * (1 - chance)
    return {
      option: runner.option,
      chance,
      loss,
      error: runner === best ? 0 : Math.min(1, Math.hypot(gap.error, loss * future.doubt)),
      chanceError: Math.min(1, Math.hypot(meanWithError(runner.shares).error, levelError)),
      points: runner.points / runner.shares.length,
    }
  }
  const dropped = runners.filter((runner) => !racing.includes(runner)).sort(byMerit)
  return [...racing, ...dropped].map(rate).sort((a, b) => a.loss - b.loss)
}
