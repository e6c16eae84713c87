import { resolve } from 'node:path'
import type { BotName } from '@shared/game/bots'
import type { GameRecord } from '@shared/record/record'
import { percent } from '@shared/words/review'
import { Pool } from '../src-main/analysis/workers/pool'
import { MATCH_SAMPLES } from '../src-main/analysis/workers/simulate'

/** Threads that run the built worker, as the app's do. */
export const builtPool = (threads?: number): Pool => new Pool(threads, resolve('out/main/worker.js'))

export async function recordedGame(pool: Pool, bots: BotName[], seed: number, game: number): Promise<GameRecord> {
  const match = { bots, seed, samples: MATCH_SAMPLES }
  return (await pool.run('playBatch', { match, first: game, games: 1, recorded: true })).records[0]
}

export async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

const Z = 1.96

/** A share of some trials, with its 95% Wilson interval. */
export function shareWithInterval(share: number, trials: number): string {
  const slack = Z ** 2 / trials
  const half = Z * Math.sqrt((share * (1 - share) + slack / 4) / trials)
  const [low, high] = [-half, half].map((side) => percent((share + slack / 2 + side) / (1 + slack), 1))
  return `${percent(share, 1)} of ${trials} (${low} to ${high})`
}

/** The median of some runs, and their range. */
export function medianWithRange(runs: readonly number[], digits = 0): string {
  const sorted = [...runs].sort((a, b) => a - b).map((run) => run.toFixed(digits))
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)} over ${runs.length} runs)`
}

/** The game as a real table would record it. */
export const withoutHands = (record: GameRecord): GameRecord => ({
  ...record,
  nodes: record.nodes.map((node) => (node.kind === 'draw' ? { ...node, hands: node.hands.map(() => []) } : node)),
})
