import { computed } from 'vue'
import { refereeDraftSchema } from '@shared/api/referee'
import { isWhole } from '@shared/record/sheet'
import { useDraft } from '../../base/drafts'

/** The table before the referee, and what the kiosk needs to know of it on any screen. */
export function useRefereeDraft() {
  const draft = useDraft('referee', refereeDraftSchema)
  const sheets = computed(() => draft.value?.game.sheets ?? [])
  return {
    draft,
    /** A question about a few cards has a table of its own, so that it can be asked in the middle of a game. */
    question: useDraft('referee-question', refereeDraftSchema),
    hasScore: computed(() => sheets.value.length > 1 || sheets.value.some(isWhole)),
    isMidGame: computed(() => sheets.value.length > 1),
  }
}
