import { samePlace, type Place } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import type { Question } from '../questions'
import { MEAL_STEPS } from '../questions/meal'
import type { Run } from '../run'

const placeOf = ({ seat, side }: Place): Place => ({ seat, side })
const isMeal = (step: Step): boolean => MEAL_STEPS.some((kind) => kind === step.kind)

/** The questions that take a learner through a revealed round, from its bats to its next leader. */
export function roundQuestions({ moments }: Run): Question[] {
  const steps = moments.map(({ step }) => step)
  return steps.flatMap((step): Question[] => {
    if (step.kind === 'bat') return [{ ask: 'bat', by: placeOf(step.actor) }]
    if (step.kind === 'snake' || step.kind === 'snake-idle') return [{ ask: 'scare' }]
    if (step.kind === 'queue') return step.targets.length > 1 ? [{ ask: 'order' }] : []
    if (step.kind === 'strike') return [{ ask: 'bait', by: placeOf(step.targets[0]) }]
    if (step.kind === 'cleanup') return [{ ask: 'leader' }]
    if (!isMeal(step) || !step.actor) return []

    const by = placeOf(step.actor)
    const isFirstBite = step === steps.find((other) => isMeal(other) && other.actor && samePlace(other.actor, by))
    // Asking about bait only when the vulture strikes would give the answer away.
    const isWatched = steps.some((other) => other.kind === 'strike-missed' && samePlace(other.targets[0], by))
    return isFirstBite ? [{ ask: isWatched ? 'bait' : 'meal', by }] : []
  })
}
