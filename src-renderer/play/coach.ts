import { computed, ref, shallowRef } from 'vue'
import type { ClauseId } from '@shared/clauses'
import type { PracticeView } from '@shared/practice'
import { call } from '../shell/api'

/** Knows which rules this learner has yet to meet in a game. */
export function useCoach() {
  const isOn = ref(false)
  const covered = shallowRef<readonly ClauseId[]>([])

  return {
    on: computed({
      get: () => isOn.value,
      set(on) {
        isOn.value = on
        void call('practice.coach', { on })
      },
    }),
    covered,
    start(coach: PracticeView['coach']): void {
      isOn.value = coach.on
      covered.value = coach.covered
    },
    newAmong: (clauses: readonly ClauseId[]): ClauseId[] =>
      isOn.value ? clauses.filter((clause) => !covered.value.includes(clause)) : [],
    cover(clauses: ClauseId[]): void {
      if (clauses.length === 0) return
      covered.value = [...covered.value, ...clauses]
      void call('practice.coached', { clauses })
    },
    async startOver(): Promise<void> {
      await call('practice.coachAgain', {})
      covered.value = []
    },
  }
}
