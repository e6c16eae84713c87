import { FAULTS, type Fault } from '@shared/record/review'
import { percent } from '@shared/words/review'
import { CUT_OFFS } from '../../src-main/analysis/review/grades'
import type { Pool } from '../../src-main/analysis/workers/pool'
import { DecisionPoints } from '../../src-main/analysis/review/decisions'
import { estimate } from '../../src-main/analysis/search/statistics'
import { actorView } from '../../src-main/analysis/search/view'
import { Random } from '../../src-main/engine'
import { builtPool, recordedGame } from '../analysis'
import { quantile, type Figure } from '../figure'

const GAMES = 100
const PLAYS_A_GAME = 4
const SAMPLES = 500

/** The share of all legal plays that should earn each grade or a worse one. */
const SHARES: Record<Fault, number> = { inaccuracy: 0.6, mistake: 0.45, blunder: 0.25 }
const TOLERANCE = 0.04

/** The loss of every legal play, at a few positions of one game. */
async function lossesIn(pool: Pool, players: number, game: number): Promise<number[]> {
  const { decisions } = new DecisionPoints(await recordedGame(pool, Array(players).fill('greedy'), 2, game))
  const plays = new Random(game).shuffle(decisions.filter(({ state }) => state.ask === 'play')).slice(0, PLAYS_A_GAME)
  const rated = await Promise.all(
    plays.map(({ state }) => pool.run('rateAll', { view: actorView(state), seed: game, samples: SAMPLES })),
  )
  return rated.flat().map(({ loss }) => loss)
}

export default async function cutOffs(): Promise<Figure[]> {
  const pool = builtPool()
  const figures: Figure[] = []
  for (const players of [2, 3, 4, 5]) {
    const games = await Promise.all(Array.from({ length: GAMES }, (_, game) => lossesIn(pool, players, game)))
    for (const fault of FAULTS) {
      const cutOff = CUT_OFFS[players][fault]
      const { mean, error } = estimate(GAMES, (i) => games[i].filter((loss) => loss >= cutOff).length / games[i].length)
      const exact = quantile(games.flat(), 1 - SHARES[fault])
      figures.push({
        name: `${players} players, plays that lose ${percent(cutOff, 1)} (${fault}) or more`,
        value: `${percent(mean)} ± ${percent(2 * error)}; the exact cut-off would be ${percent(exact, 1)}`,
        target: `${percent(SHARES[fault])} ± ${percent(TOLERANCE)}`,
        met: Math.abs(mean - SHARES[fault]) <= TOLERANCE,
      })
    }
  }
  return figures
}
