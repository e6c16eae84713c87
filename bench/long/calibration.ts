import type { BotName } from '@shared/game/bots'
import { percent } from '@shared/words/review'
import { shareOfWin } from '../../src-main/analysis/search/playouts'
import type { Pool } from '../../src-main/analysis/workers/pool'
import { DecisionPoints } from '../../src-main/analysis/review/decisions'
import { sum } from '../../src-main/analysis/search/statistics'
import { publicView } from '../../src-main/analysis/search/view'
import { Random } from '../../src-main/engine'
import { builtPool, recordedGame, withoutHands } from '../analysis'
import type { Figure } from '../figure'

const PREDICTIONS = 700
const GAMES_AT_ONCE = 100
const SAMPLES = 100
const TOLERANCE = 0.05
const SEATED: BotName[] = ['greedy', 'greedy', 'greedy', 'random']

interface Prediction {
  game: number
  chance: number
  won: number
}

/** The points of the review's graph, which is the same with hands or without: each seat's chance after each round but the last. */
async function predictions(pool: Pool, game: number): Promise<Prediction[]> {
  const random = new Random(game)
  const bots = Array.from({ length: 2 + (game % 4) }, () => random.pick(SEATED))
  const { intervals, state } = new DecisionPoints(withoutHands(await recordedGame(pool, bots, 4, game)))
  const open = intervals.slice(1).filter(({ dealt }) => dealt?.ask !== 'over')
  const rounds = await Promise.all(
    open.map(({ before }) =>
      pool.run('playAhead', { view: publicView(before), seed: random.next(), samples: SAMPLES }),
    ),
  )
  return rounds.flatMap(({ chances }) =>
    chances.map((chance, seat) => ({ game, chance, won: shareOfWin(state, seat) })),
  )
}

/** Predictions of one game stand or fall together, so the error is taken over games. */
function figureOf(tenth: Prediction[], i: number): Figure {
  const predicted = sum(tenth.map(({ chance }) => chance)) / tenth.length
  const happened = sum(tenth.map(({ won }) => won)) / tenth.length
  const misses = new Map<number, number>()
  for (const { game, won } of tenth) misses.set(game, (misses.get(game) ?? 0) + won - happened)
  const error = Math.sqrt(sum([...misses.values()].map((miss) => miss ** 2))) / tenth.length
  return {
    name: `${10 * i}% to ${10 * (i + 1)}%`,
    value: `predicted ${percent(predicted, 1)}, won ${percent(happened, 1)} ± ${percent(2 * error, 1)} of ${tenth.length}`,
    target: 'within 5 points',
    met: Math.abs(predicted - happened) <= TOLERANCE,
  }
}

export default async function calibration(): Promise<Figure[]> {
  const pool = builtPool()
  const tenths = Array.from({ length: 10 }, (): Prediction[] => [])
  let games = 0
  while (tenths.some((tenth) => tenth.length < PREDICTIONS)) {
    const batch = await Promise.all(Array.from({ length: GAMES_AT_ONCE }, () => predictions(pool, games++)))
    for (const prediction of batch.flat()) tenths[Math.min(9, Math.floor(prediction.chance * 10))].push(prediction)
  }
  return [{ name: 'games', value: String(games) }, ...tenths.map(figureOf)]
}
