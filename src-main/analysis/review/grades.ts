import { FAULTS, isFault, isWithinError, type Fault, type Grade } from '@shared/record/review'

/**
 * By the number of players: the least loss, in chance of winning, that earns each grade. They are set so that a
 * careless play gets each grade about as often at any table. `npm run bench:long -- cut-offs` checks that.
 */
export const CUT_OFFS: Readonly<Record<number, Readonly<Record<Fault, number>>>> = {
  2: { inaccuracy: 0.04, mistake: 0.09, blunder: 0.19 },
  3: { inaccuracy: 0.032, mistake: 0.072, blunder: 0.149 },
  4: { inaccuracy: 0.031, mistake: 0.066, blunder: 0.13 },
  5: { inaccuracy: 0.02, mistake: 0.045, blunder: 0.102 },
}

/** The grade of an option that is not the best. */
export function gradeOf({ loss, error }: { loss: number; error: number }, players: number): Grade {
  if (isWithinError({ loss, error })) return 'fine'
  return FAULTS.filter((fault) => loss >= CUT_OFFS[players][fault]).at(-1) ?? 'fine'
}

/** The chance that sampling alone has not put a loss on the wrong side of the first cut-off. */
export function surenessOf({ loss, error }: { loss: number; error: number }, grade: Grade, players: number): number {
  const beyond = (loss - CUT_OFFS[players].inaccuracy) * (isFault(grade) ? 1 : -1)
  // The logistic curve is within a hundredth of the normal one.
  return error === 0 ? 1 : 1 / (1 + Math.exp((-1.702 * beyond) / error))
}
