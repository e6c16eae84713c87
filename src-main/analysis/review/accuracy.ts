import { isFault, isGraded, type Decision } from '@shared/record/review'
import { CUT_OFFS } from './grades'
import { rounded, sum } from '../search/statistics'

/** The share of all that was at stake that a seat did not lose by its faults. Null if it had nothing to grade. */
export function accuracyOf(decisions: readonly Decision[], seat: number, players: number): number | null {
  const graded = decisions.filter((decision) => decision.seat === seat && isGraded(decision.grade))
  if (graded.length === 0) return null
  const lost = sum(graded.map(({ grade, loss, hand }) => hand?.faultLoss ?? (isFault(grade) ? loss : 0)))
  // With next to nothing at stake, one small slip would be all of it.
  const stake = Math.max(CUT_OFFS[players].blunder, sum(graded.map((decision) => decision.stake)))
  return rounded(Math.max(0, 1 - lost / stake))
}
