import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { ChapterSummary, Overview } from '@shared/api/learn'
import { call, onEvent } from '../../base/api'

export const FIRST_GAME = '/play?preset=first'
export const FINAL_CHECK = '/learn/check'

export const isFinished = ({ finished, lessons }: ChapterSummary): boolean => finished.length === lessons

const useOverview = defineStore('learn', () => {
  const overview = shallowRef<Overview>()
  onEvent('learn.changed', (changed) => (overview.value = changed))
  return { overview, refresh: async () => void (overview.value = await call('learn.overview', {})) }
})

/** Where the learner at the screen stands, kept up to date. */
export function useProgress() {
  const store = useOverview()
  void store.refresh()
  return computed(() => store.overview)
}
