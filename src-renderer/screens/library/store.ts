import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Query } from '@shared/api/library'
import type { EventId } from '@shared/game/events'

export type Shelf = 'games' | 'players' | 'habits' | 'bin'

const noFilters = () => ({ words: '', player: '', tag: '', from: '', to: '', happened: '' as EventId | '' })

/** What the Games screen is showing. It outlives the screen, so that coming back from a game finds the same list. */
export const useLibrary = defineStore('library', () => {
  const shelf = ref<Shelf>('games')
  const filters = ref(noFilters())
  const page = ref(0)
  /** The player whose habits were asked for from the records, in place of the learner's own. */
  const habitsOf = ref<string>()

  const query = computed((): Query => Object.fromEntries(Object.entries(filters.value).filter(([, value]) => value)))
  const isFiltered = computed(() => Object.keys(query.value).length > 0)
  watch([query, shelf], () => (page.value = 0), { flush: 'sync' })

  function clear(): void {
    filters.value = noFilters()
  }

  return { shelf, filters, page, habitsOf, query, isFiltered, clear }
})
