import { LAST_ROUND } from '@shared/game/moves'
import { canRefill, type GameState } from '../../engine'
import { Playouts, shareOfWin } from './playouts'
import { meanPlant } from './policy-tables'
import { estimate, sum } from './statistics'
import type { View } from './view'
import { standingOf, worthOf, type Worth } from './worth'

/** A softmax with this scale for each point of standard deviation picks winners much as normal noise would. */
const SCALE = 0.7
/** In mean plants. A few games that happen to end alike do not make the future certain. */
const LEAST_SPREAD = 0.5

const endsGame = (roundEnd: GameState): boolean => roundEnd.round >= LAST_ROUND || !canRefill(roundEnd)

/**
 * What the rounds after this one hold, measured by playing games out. The options of a decision share one forecast:
 * a future of their own for each would bury the difference between them under the luck of every later round.
 */
export class Forecast {
  /** The standard error of a difference of chances, as a share of it, that comes from the forecast's own sampling. */
  readonly doubt: number

  private readonly worth: Worth
  /** By seat: the mean points still to come, apart from the worth of its hand and place. */
  private readonly gains: number[]
  private readonly scale: number

  constructor(view: View, seed: number, games: number) {
    const playouts = new Playouts(view, seed)
    const { rules } = view
    this.worth = worthOf(rules, Math.max(1, LAST_ROUND - view.round))
    const futures: number[][] = []
    for (let game = 0; game < games && view.round < LAST_ROUND; game++) {
      const world = playouts.nextDeal()
      const roundEnd = playouts.playRound(world)
      if (endsGame(roundEnd)) continue
      const end = playouts.playGame({ state: roundEnd, deal: world.deal })
      const gains = end.points.map((points, seat) => points - standingOf(roundEnd, seat, this.worth))
      const mean = sum(gains) / rules.players
      futures.push(gains.map((gain) => gain - mean))
    }
    const bySeat = view.points.map((_, seat) =>
      futures.length < 2 ? { mean: 0, error: 0 } : estimate(futures.length, (game) => futures[game][seat]),
    )
    const variance = (futures.length * sum(bySeat.map(({ error }) => error ** 2))) / (rules.players - 1)
    // It bears only on the share of deals in which the game goes on.
    this.doubt = Math.sqrt(futures.length) / games
    this.gains = bySeat.map(({ mean }) => mean)
    this.scale = SCALE * Math.max(Math.sqrt(variance), LEAST_SPREAD * meanPlant(rules))
  }

  /** A seat's chance of winning once this round has been resolved. */
  chance(roundEnd: GameState, seat: number): number {
    if (endsGame(roundEnd)) return shareOfWin(roundEnd, seat)
    const own = standingOf(roundEnd, seat, this.worth) + this.gains[seat]
    let total = 1
    for (let rival = 0; rival < this.gains.length; rival++) {
      if (rival !== seat)
        total += Math.exp((standingOf(roundEnd, rival, this.worth) + this.gains[rival] - own) / this.scale)
    }
    return 1 / total
  }
}
