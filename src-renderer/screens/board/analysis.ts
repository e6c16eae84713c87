import { promiseTimeout } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { PASSES, type BoardAnalysis } from '@shared/api/board'
import { isBlank } from '@shared/record/sheet'
import { call } from '../../base/api'
import { report } from '../../base/toasts'
import type { Shown } from './board'

/** Cancelling a pass ends its thread, so none is started between two quick taps. */
const CALM_MS = 250

/** The figures for the board on show: rough ones at once, and then better ones. None outlives its position. */
export function useAnalysis(shown: () => Shown) {
  const analysis = shallowRef<BoardAnalysis>()
  const isWorking = shallowRef(false)
  // By content: a change of language or of a name leaves the figures be.
  const position = computed(() => {
    const { board, open, view } = shown()
    return view.question && !isBlank(board.sheet)
      ? JSON.stringify([board.sheet, open, view.cards, view.options])
      : undefined
  })

  async function refine(signal: AbortSignal): Promise<void> {
    const { board, open } = shown()
    for (const pass of PASSES.keys()) {
      if (pass === 1) await promiseTimeout(CALM_MS)
      analysis.value = await call('board.analyse', { board, open, pass }, signal)
    }
  }

  watch(
    position,
    async (now, _before, onCleanup) => {
      analysis.value = undefined
      isWorking.value = now !== undefined
      if (!now) return
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      await refine(controller.signal).catch(report)
      if (!controller.signal.aborted) isWorking.value = false
    },
    { immediate: true },
  )

  return { analysis, isWorking }
}
