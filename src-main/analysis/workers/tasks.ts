import type { BotName } from '@shared/game/bots'
import { Random } from '../../engine'
import { BOTS } from '../bots/bots'
import { playAhead } from '../search/forecast'
import { analyse } from '../review/analyse'
import { inferHands } from '../review/inference'
import { judgeInferred } from '../review/judge-inferred'
import { luckOf } from '../review/luck'
import { advise, judge } from '../review/judge'
import { playBatch } from '../bots/match'
import { mineGame, mineMistake } from '../puzzles/mine'
import { ratePuzzle } from '../puzzles/puzzle'
import { search, type Budget } from '../search/search'
import { optionsAt, type View } from '../search/view'

/** All that a worker thread can be asked to do. Each is a pure function of plain data. */
export const TASKS = {
  advise,
  analyse,
  inferHands,
  judge,
  judgeInferred,
  luckOf,
  mineGame,
  mineMistake,
  playAhead,
  playBatch,
  ratePuzzle,
  botAnswer: ({ bot, view, seed, samples }: Budget & { bot: BotName; view: View }): number =>
    BOTS[bot](new Random(seed), samples)(view),
  rateAll: ({ view, ...budget }: Budget & { view: View }) => search(view, optionsAt(view), budget),
}

export type TaskName = keyof typeof TASKS
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0]
export type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>
