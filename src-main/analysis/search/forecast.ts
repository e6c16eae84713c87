import type { Future } from '@shared/record/review'
import { canRefill, type GameState } from '../../engine'
import { traitsOf } from './traits'
import { Playouts, shareOfWin } from './playouts'
import { estimate, rounded, sum } from './statistics'
import type { Budget } from './search'
import type { View } from './view'
import { Worth } from './worth'

/** A softmax with this scale for each point of standard deviation picks winners much as normal noise would. */
const SCALE = 0.7
/** In mean plants. A few games that happen to end alike do not make the future certain. */
const LEAST_SPREAD = 0.5
/** Where no future is given, one game is played out to its end for every so many samples. */
const SAMPLES_A_GAME = 24
const FEWEST_GAMES = 8

export const endsGame = (roundEnd: GameState): boolean =>
  roundEnd.round >= roundEnd.rules.options.rounds || !canRefill(roundEnd)

/** Plays `samples` games out from a view: each seat's share of the wins, and what the rounds after this one brought. */
export function playAhead({ view, seed, samples }: Budget & { view: View }): { chances: number[]; future: Future } {
  const { rules } = view
  const games = view.ask === 'over' ? 1 : samples
  const playouts = new Playouts(view, seed)
  const worth = new Worth(view)
  const wins = view.points.map(() => 0)
  const futures: number[][] = []
  for (let game = 0; game < games; game++) {
    const roundEnd = playouts.playRound(playouts.nextDeal())
    const end = playouts.playGame(roundEnd)
    for (let seat = 0; seat < wins.length; seat++) wins[seat] += shareOfWin(end, seat)
    if (roundEnd.ask === 'over' || endsGame(roundEnd)) continue
    const gains = end.points.map((points, seat) => points - worth.standing(roundEnd, seat))
    const mean = sum(gains) / rules.players
    futures.push(gains.map((gain) => gain - mean))
  }
  const bySeat = wins.map((_, seat) =>
    futures.length < 2 ? { mean: 0, error: 0 } : estimate(futures.length, (game) => futures[game][seat]),
  )
  const variance = (futures.length * sum(bySeat.map(({ error }) => error ** 2))) / (rules.players - 1)
  const future = {
    gains: bySeat.map(({ mean }) => rounded(mean)),
    scale: rounded(SCALE * Math.max(Math.sqrt(variance), LEAST_SPREAD * traitsOf(rules).unit)),
    // It bears only on the share of deals in which the game goes on.
    doubt: rounded(Math.sqrt(futures.length) / games),
  }
  return { chances: wins.map((won) => won / games), future }
}

/**
 * Turns the end of this round into chances of winning. The options of a decision share one forecast: a future of their
 * own for each would bury the difference between them under the luck of every later round.
 */
export class Forecast {
  readonly worth: Worth
  readonly future: Future

  constructor(view: View, { seed, samples, future }: Budget) {
    const games =
      view.round >= view.rules.options.rounds ? 1 : Math.max(FEWEST_GAMES, Math.ceil(samples / SAMPLES_A_GAME))
    this.worth = new Worth(view)
    this.future = future ?? playAhead({ view, seed: ~seed, samples: games }).future
  }

  /** A seat's chance of winning once this round has been resolved. `cards` stands in for the worth of its cards. */
  chance(roundEnd: GameState, seat: number, cards?: number): number {
    if (endsGame(roundEnd)) return shareOfWin(roundEnd, seat)
    const { worth } = this
    const { gains, scale } = this.future
    const own = worth.standing(roundEnd, seat, cards) + gains[seat]
    let total = 1
    for (let rival = 0; rival < gains.length; rival++) {
      if (rival !== seat) total += Math.exp((worth.standing(roundEnd, rival) + gains[rival] - own) / scale)
    }
    return 1 / total
  }
}
