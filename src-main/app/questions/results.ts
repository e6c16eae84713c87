import { RESULTS, type Result } from '@shared/api/questions'
import type { Learner } from '@shared/settings/learner'
import type { PosedKept } from '../../replay/author-questions'
import { digestOf } from '../../storage/index/entry'

/** The oldest results make room for new ones. */
const MAX_RESULTS = 2000

/** By its table and its answers, so a result outlasts a new file name, a second copy and reworded hints. */
const keyOf = ({ authored, posed }: PosedKept): string =>
  `q${digestOf(JSON.stringify([posed.frame, authored.answers.map((move) => JSON.stringify(move)).sort()]))}`

export const resultOf = ({ questions }: Learner, kept: PosedKept): Result | undefined =>
  RESULTS.find((result) => result === questions?.[keyOf(kept)])

/** Only a question that has never been missed or shown can be right at the first try. A miss is kept, as `missed`. */
export function withAttempt(
  learner: Learner,
  kept: PosedKept,
  outcome: 'right' | 'helped' | 'missed' | 'shown',
): Learner {
  const key = keyOf(kept)
  const { [key]: before, ...others } = learner.questions ?? {}
  if (before === 'first' || before === 'solved' || (before && outcome === 'missed')) return learner
  const result =
    outcome === 'right' && !before ? 'first' : outcome === 'right' || outcome === 'helped' ? 'solved' : outcome
  return {
    ...learner,
    questions: Object.fromEntries([...Object.entries(others).slice(1 - MAX_RESULTS), [key, result]]),
  }
}
