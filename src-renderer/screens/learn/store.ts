import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { z } from 'zod'
import type { ChapterSummary, Mastery, Overview } from '@shared/api/learn'
import { say, type Text } from '@shared/text/text'
import { call, onEvent } from '../../base/api'
import { useDraft } from '../../base/drafts'

export const THE_PATH = '/learn/path'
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

export const LEVEL_WORDS: Readonly<Record<Mastery['level'], Text>> = {
  new: say('Not tried yet', '還沒練過'),
  learning: say('On the way', '練習中'),
  weak: say('Needs practice', '要再加強'),
  mastered: say('Mastered', '已精通'),
}

/** Where one learner has left each chapter, drill and check. */
export const placesOf = (learner: number) => useDraft(`learning:${learner}`, z.record(z.string(), z.unknown()))

export interface Place<Kept> {
  left?: Kept
  /** `undefined` forgets the place. */
  keep(place: Kept | undefined): void
}

/** One place of the learner at the screen. */
export async function openPlace<Kept>(name: string, schema: z.ZodType<Kept>): Promise<Place<Kept>> {
  const places = placesOf((await call('learn.overview', {})).current)
  return {
    left: schema.safeParse(places.value?.[name]).data,
    keep: (place) => (places.value = { ...places.value, [name]: place }),
  }
}
