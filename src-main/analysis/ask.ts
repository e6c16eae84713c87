import type { BotName } from '@shared/bots'
import { Random } from '../engine/random'
import type { GameState } from '../engine/state'
import { BOTS } from './bots'
import { sharedPool, type Job } from './pool'
import { actorView, optionsAt } from './view'

/** Leaves `strong` well inside half a second, even on a thread that has only just started. */
export const LIVE_SAMPLES = 2000

export interface Asking extends Pick<Job, 'pool' | 'signal'> {
  /** With the seat's view, it fixes the answer. */
  seed?: number
}

/** A bot's answer to the question that the state asks, from the view of the seat that has to answer. */
export async function askBot(
  bot: BotName,
  state: GameState,
  { seed = 1, signal, pool = sharedPool }: Asking = {},
): Promise<number> {
  const view = actorView(state)
  const needsNoThought = bot === 'random' || optionsAt(view).length === 1
  if (needsNoThought) return BOTS[bot](new Random(seed), LIVE_SAMPLES)(view)
  return pool.run('botAnswer', { bot, view, seed, samples: LIVE_SAMPLES }, signal)
}
