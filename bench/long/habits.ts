import type { HabitId } from '@shared/record/habits'
import { BOTS } from '../../src-main/analysis/bots/bots'
import { HABITS_BUDGET, insightsOf, seatGame, type SeatGame } from '../../src-main/analysis/habits/insights'
import { reviewSeat } from '../../src-main/analysis/workers/review'
import { MATCH_SAMPLES } from '../../src-main/analysis/workers/simulate'
import type { Answerer, Random } from '../../src-main/engine'
import { builtPool, withoutHands } from '../analysis'
import type { Figure } from '../figure'
import { gameOf, plantedBot, PLANTS } from './planted'

const RUNS = 10
const GAMES = 20
const MOST_RUNS = 9

interface Trial {
  name: string
  bot(random: Random): Answerer
  /** What the habits of a run have to be, in words and as a test. */
  wanted: string
  passes(found: HabitId[]): boolean
  runs: number
  hidesHands?: boolean
}

const planted = Object.entries(PLANTS).map(([name, plant]): Trial => ({
  name: `a bot that ${name}`,
  bot: plantedBot(plant),
  wanted: 'named first',
  passes: ([first]) => plant.named.includes(first),
  runs: MOST_RUNS,
}))

const strong: Trial = {
  name: 'strong',
  bot: (random) => BOTS.strong(random, MATCH_SAMPLES),
  wanted: 'one habit at most',
  passes: ({ length }) => length <= 1,
  runs: RUNS,
}

export const TRIALS: readonly Trial[] = [
  ...planted,
  {
    name: 'random',
    bot: (random) => BOTS.random(random, 0),
    wanted: 'two habits or more',
    passes: ({ length }) => length >= 2,
    runs: MOST_RUNS,
  },
  strong,
  ...[...planted.slice(0, 2), strong].map((it) => ({ ...it, name: `${it.name}, without hands`, hidesHands: true })),
]

/** Finds the habits of bots whose habits are known. `HABITS` picks the trials whose names hold it. */
export default async function habits(): Promise<Figure[]> {
  const pool = builtPool()
  async function habitsOf({ bot, hidesHands }: Trial, seed: number): Promise<HabitId[]> {
    const games: SeatGame[] = []
    for (let game = 0; game < GAMES; game++) {
      const played = gameOf(bot, seed, game)
      const record = hidesHands ? withoutHands(played) : played
      games.push(seatGame(String(game), record, 0, await reviewSeat(record, 0, HABITS_BUDGET, { pool })))
    }
    return insightsOf(games).habits.map(({ id }) => id)
  }
  const figures: Figure[] = []
  for (const trial of TRIALS.filter(({ name }) => name.includes(process.env.HABITS ?? ''))) {
    const runs: HabitId[][] = []
    for (let seed = 1; seed <= RUNS; seed++) runs.push(await habitsOf(trial, seed))
    const passed = runs.filter(trial.passes).length
    figures.push({
      name: trial.name,
      value: `${trial.wanted} in ${passed} of ${RUNS} runs, with ${(runs.flat().length / RUNS).toFixed(1)} habits a run`,
      target: `${trial.runs} runs`,
      met: passed >= trial.runs,
    })
  }
  return figures
}
