import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import type { Page, Resumed } from '@shared/api/learn'
import { isHidden } from '@shared/game/cards'
import { say } from '@shared/text/text'
import { call } from '../../base/api'
import { useShortcuts } from '../../base/shortcuts'
import { report } from '../../base/toasts'
import { resumed, savedQuizSchema, useQuiz, type SavedQuiz } from './quiz'
import { openPlace, type Place } from './store'

const placeSchema = z.object({ page: z.string(), seat: savedQuizSchema.optional() })

/** With no page to return to, a chapter opens at its first unfinished lesson, or at the demonstration that leads to it. */
function resumeAt(all: Page[], finished: string[]): number {
  let at = all.findIndex(({ kind, id }) => kind === 'lesson' && !finished.includes(id))
  while (at > 0 && all[at - 1].kind !== 'lesson') at--
  return Math.max(0, at)
}

/** The pages of a chapter, and the one on the table. With `keepsEnd`, a finished one opens at its end again. */
export function useChapter(wanted: () => string, { keepsEnd = false } = {}) {
  const router = useRouter()
  const quiz = useQuiz()
  const loaded = shallowRef<{ id: string; pages: Page[] }>()
  const index = ref(0)
  let place: Place<z.infer<typeof placeSchema>> | undefined
  /** The lesson that was left, until its page has opened. */
  let returning: [Resumed, SavedQuiz] | undefined

  const pages = computed(() => loaded.value?.pages ?? [])
  const page = computed(() => pages.value.at(index.value))
  const isLast = computed(() => index.value === pages.value.length - 1)
  const anatomy = computed(() => {
    const card = page.value?.kind === 'anatomy' ? page.value.scene.opening.seats[0].up?.card : undefined
    return card && !isHidden(card) ? card : undefined
  })

  watch(
    wanted,
    async (id) => {
      try {
        const [all, overview] = await Promise.all([call('learn.chapter', { id }), call('learn.overview', {})])
        const opened = await openPlace(`chapter ${id}`, placeSchema)
        const leftAt = all.findIndex((page) => page.id === opened.left?.page)
        const seat = leftAt < 0 ? undefined : opened.left?.seat
        const table = seat && (await resumed(seat))
        if (id !== wanted()) return
        place = opened
        returning = seat && table && [table, seat]
        loaded.value = { id, pages: all }
        const finished =
          [overview.path, ...overview.chapters, ...overview.strategy].find((other) => other.id === id)?.finished ?? []
        index.value = leftAt < 0 ? resumeAt(all, finished) : leftAt
      } catch (error) {
        await router.replace('/learn')
        report(error)
      }
    },
    { immediate: true },
  )

  watch(page, (opened) => {
    if (!opened || !loaded.value) return
    if (opened.kind !== 'lesson')
      quiz.demonstrate(opened.kind === 'anatomy' ? { ...opened.scene, moments: [] } : opened.scene)
    else if (returning) quiz.open(...returning)
    else quiz.open({ task: { kind: 'lesson', chapter: loaded.value.id, lesson: opened.id }, exercise: opened.exercise })
    returning = undefined
  })

  watch(
    [page, quiz.saved],
    ([opened, seat]) => {
      const isOver = !keepsEnd && isLast.value && (!seat || quiz.phase.value === 'solved')
      place?.keep(opened && !isOver ? { page: opened.id, seat } : undefined)
    },
    // By then the page's own table is open.
    { flush: 'post' },
  )

  useShortcuts([
    {
      keys: ['PageUp', 'PageDown'],
      label: say('Previous or next page', '上一頁或下一頁'),
      run: (key) =>
        (index.value = Math.max(0, Math.min(pages.value.length - 1, index.value + (key === 'PageUp' ? -1 : 1)))),
    },
  ])

  return { quiz, id: computed(() => loaded.value?.id), pages, index, page, isLast, anatomy }
}
