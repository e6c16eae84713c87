import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { z } from 'zod'
import type { ParamsOf } from '@shared/api'
import { call } from '../../../base/api'
import { useDraft } from '../../../base/drafts'

type Whose = ParamsOf<'habits.review'>

/** The player that a learner last looked at. */
export const playerOf = (learner: number) => useDraft(`habits:${learner}`, z.string())

/** The reviewing of a player's games. It outlives the screen, and so goes on in the background. */
export const useReviewing = defineStore('habits', () => {
  const paused = useDraft('habits:paused', z.literal(true))
  const running = shallowRef<{ name: string; stop: AbortController }>()

  async function start(whose: Whose): Promise<void> {
    const name = JSON.stringify(whose)
    if (paused.value || running.value?.name === name) return
    running.value?.stop.abort()
    const run = (running.value = { name, stop: new AbortController() })
    try {
      await call('habits.review', whose, run.stop.signal)
    } catch (error) {
      if (!run.stop.signal.aborted) throw error
    } finally {
      if (running.value === run) running.value = undefined
    }
  }

  return {
    isRunning: computed(() => running.value !== undefined),
    start,
    pause(): void {
      paused.value = true
      running.value?.stop.abort()
      running.value = undefined
    },
    resume(whose: Whose): Promise<void> {
      paused.value = undefined
      return start(whose)
    },
  }
})
