import { FAULTS, isWithinError, type Fault, type Grade } from '@shared/record/review'

/**
 * By the number of players: the least loss, in chance of winning, that earns each grade. They are set so that a
 * careless play gets each grade about as often at any table. `npm run bench:long -- cut-offs` checks that.
 */
export const CUT_OFFS: Readonly<Record<number, Readonly<Record<Fault, number>>>> = {
  2: { inaccuracy: 0.032, mistake: 0.072, blunder: 0.15 },
  3: { inaccuracy: 0.031, mistake: 0.067, blunder: 0.135 },
  4: { inaccuracy: 0.029, mistake: 0.058, blunder: 0.12 },
  5: { inaccuracy: 0.023, mistake: 0.043, blunder: 0.095 },
}

/** The grade of an option that is not the best. */
export function gradeOf({ loss, error }: { loss: number; error: number }, players: number): Grade {
  if (isWithinError({ loss, error })) return 'fine'
  return FAULTS.filter((fault) => loss >= CUT_OFFS[players][fault]).at(-1) ?? 'fine'
}
