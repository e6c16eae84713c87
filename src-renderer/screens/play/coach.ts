import { computed, ref, shallowRef } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import type { PracticeView } from '@shared/api/practice-view'
import type { StepKind } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'
import { TIP_IDS, type TipId } from '@shared/words/strategy'
import { call } from '../../base/api'

const DEALING: readonly StepKind[] = ['setup', 'leader', 'refill', 'harvest-aside', 'draw']

/** Knows which rules and tips this learner has yet to meet in a game. */
export function useCoach() {
  const isOn = ref(false)
  const covered = shallowRef<readonly ClauseId[]>([])
  const tips = shallowRef<readonly TipId[]>([])
  const newAmong = (clauses: readonly ClauseId[]): ClauseId[] =>
    isOn.value ? clauses.filter((clause) => !covered.value.includes(clause)) : []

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
      tips.value = coach.tips
    },
    newAmong,
    /** A learner who knows how to lay cards is not held up by the first deal: the next round has one too. */
    newAt({ step, frame }: Moment): ClauseId[] {
      const isFirstDeal = frame.round <= 1 && DEALING.includes(step.kind)
      return isFirstDeal && covered.value.includes('play.two-cards') ? [] : newAmong(step.rules)
    },
    cover(clauses: ClauseId[]): void {
      if (clauses.length === 0) return
      covered.value = [...covered.value, ...clauses]
      void call('practice.coached', { clauses })
    },
    nextTip: computed(() => (isOn.value ? tips.value.at(0) : undefined)),
    coverTip(tip: TipId): void {
      tips.value = tips.value.filter((other) => other !== tip)
      void call('practice.tipped', { tip })
    },
    async startOver(): Promise<void> {
      await call('practice.coachAgain', {})
      covered.value = []
      tips.value = TIP_IDS
    },
  }
}
