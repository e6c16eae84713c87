import type { BotName } from '@shared/game/bots'
import type { ClauseId } from '@shared/game/clauses'
import type { Option } from '@shared/record/review'
import { capitalised, choiceWords, reasonWords } from '@shared/words/review'
import type { Player } from '@shared/game/seats'
import type { Text } from '@shared/text/text'
import { Random, seatToAct, type GameState } from '../../engine'
import { BOTS } from '../bots/bots'
import { nameQuestion } from '../search/choices'
import { actorView, optionsAt } from '../search/view'
import { sharedPool, type Job } from './pool'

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

export interface Hint extends Option {
  answer: number
  /** What to do, as a phrase, and the reasons, each with the clause to light. */
  advice: Text
  why: { text: Text; clause: ClauseId }[]
}

/** What `strong` would answer, and why. It knows only what the seat that has to answer knows. */
export async function askHint(
  state: GameState,
  players: readonly Player[],
  { seed = 1, signal, pool = sharedPool }: Asking = {},
): Promise<Hint> {
  const { answer, option } = await pool.run('advise', { view: actorView(state), seed, samples: LIVE_SAMPLES }, signal)
  return {
    ...option,
    answer,
    advice: capitalised(choiceWords(nameQuestion(state), option, players)),
    why: option.reasons.map((reason) => ({
      text: reasonWords(reason, seatToAct(state), players),
      clause: reason.clause,
    })),
  }
}
