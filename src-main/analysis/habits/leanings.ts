import { HABIT_IDS, type HabitId } from '@shared/record/habits'
import { isGraded, sameChoice, type Choice, type Decision } from '@shared/record/review'
import { downOf, playOf, upOf } from '../../engine'
import { withLikelyHand, type DecisionPoint } from '../review/decisions'
import { nameChoice } from '../search/choices'
import { PATTERNS } from './patterns'
import { Table } from './table'

/**
 * How a choice stood to the best one, by one habit's measure: it went further the habit's `way`, or the `opposite`
 * way, or it `resisted` an option that went further.
 */
export type Leaning = 'way' | 'opposite' | 'resisted'

export interface Observation {
  decision: Decision
  leanings: Partial<Record<HabitId, Leaning>>
}

/** Sets a graded decision against every habit. Where the hand is unknown, it goes by the review's likely one. */
export function observe(recorded: DecisionPoint, decision: Decision): Observation | undefined {
  if (!isGraded(decision.grade)) return undefined
  const { state, played, options } = withLikelyHand(recorded, decision)
  const answerFor = (choice: Choice | null) =>
    options.find((option) => sameChoice(nameChoice(state, option).choice, choice))
  const best = answerFor(decision.best)
  if (best === undefined) return undefined
  const table = new Table(state)
  const swapped = playOf(downOf(played), upOf(played))
  const isSameCards = state.ask === 'play' && [played, swapped].includes(best)

  function leaningTo(id: HabitId): Leaning | undefined {
    const { measure, isAboutSides } = PATTERNS[id]
    if (isAboutSides && !isSameCards) return undefined
    const [own, ideal] = [played, best as number].map((option) => Number(measure(table, option)))
    if (own > ideal) return 'way'
    if (own < ideal) return 'opposite'
    const others = isAboutSides ? [swapped] : options
    return own === ideal && others.some((option) => Number(measure(table, option)) > ideal) ? 'resisted' : undefined
  }
  const leanings = HABIT_IDS.map((id) => [id, leaningTo(id)]).filter(([, leaning]) => leaning)
  return { decision, leanings: Object.fromEntries(leanings) }
}
