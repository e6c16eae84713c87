import type { BotName } from '@shared/bots'
import { Random } from '../engine/random'
import { BOTS } from './bots'
import { chancesOf } from './chances'
import { advise, judge } from './judge'
import { playBatch } from './match'
import { search, type Budget } from './search'
import { optionsAt, type View } from './view'

/** All that a worker thread can be asked to do. Each is a pure function of plain data. */
export const TASKS = {
  advise,
  chancesOf,
  judge,
  playBatch,
  botAnswer: ({ bot, view, seed, samples }: Budget & { bot: BotName; view: View }): number =>
    BOTS[bot](new Random(seed), samples)(view),
  rateAll: ({ view, ...budget }: Budget & { view: View }) => search(view, optionsAt(view), budget),
}

export type TaskName = keyof typeof TASKS
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0]
export type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>
