import type { BotName } from '@shared/game/bots'
import type { GameRecord } from '@shared/record/record'
import { WHOLE_WIN, type Match } from '../bots/match'
import { sharedPool, type Job } from './pool'

/** The budget of `strong` in a simulation, unless another is given. */
export const MATCH_SAMPLES = 1000

export interface Simulation {
  games: number
  meanRounds: number
  seats: { bot: BotName; winShare: number; meanPoints: number }[]
}

/** Games to a task: enough to outweigh the message, and few enough to keep every thread busy. */
const BATCH: Readonly<Record<BotName, number>> = { random: 2000, greedy: 4, strong: 1 }
const RECORDED_BATCH = 50

/** Plays a match on all threads. `onGame` gets each game's record and its number, from 0, in no fixed order. */
export async function simulate(
  match: Match,
  games: number,
  {
    pool = sharedPool,
    signal,
    onProgress,
    onGame,
  }: Job & { onGame?: (record: GameRecord, game: number) => unknown } = {},
): Promise<Simulation> {
  const size = Math.min(...match.bots.map((bot) => BATCH[bot]), onGame ? RECORDED_BATCH : Infinity)
  const wins = match.bots.map(() => 0)
  const points = match.bots.map(() => 0)
  let rounds = 0
  let done = 0

  await pool.each(Math.ceil(games / size), signal, async (index, stop) => {
    const first = index * size
    const batch = { match, first, games: Math.min(size, games - first), recorded: onGame !== undefined }
    const tally = await pool.run('playBatch', batch, stop)
    for (const [i, record] of tally.records.entries()) await onGame?.(record, first + i)
    tally.wins.forEach((won, seat) => (wins[seat] += won))
    tally.points.forEach((scored, seat) => (points[seat] += scored))
    rounds += tally.rounds
    done += batch.games
    onProgress?.(done, games)
  })

  return {
    games,
    meanRounds: rounds / games,
    seats: match.bots.map((bot, seat) => ({
      bot,
      winShare: wins[seat] / WHOLE_WIN / games,
      meanPoints: points[seat] / games,
    })),
  }
}
