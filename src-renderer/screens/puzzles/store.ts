import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Feedback, PuzzleScore, PuzzleView } from '@shared/api/puzzles'
import type { AnswerMove } from '@shared/game/question'
import type { Theme } from '@shared/record/review'
import { asProblem, type Problem } from '@shared/text/problem'
import { call } from '../../base/api'

export interface Wish {
  theme?: Theme
  player?: string
}

/** The puzzle on show and how far it has got, which outlast a visit to the analysis board or the rulebook. */
export const usePuzzles = defineStore('puzzles', () => {
  const puzzle = shallowRef<PuzzleView>()
  const score = shallowRef<PuzzleScore>()
  /** Of the answer that is being played out. */
  const feedback = shallowRef<Feedback>()
  const hints = ref(0)
  const wasTried = ref(false)
  const gaveUp = ref(false)
  const failure = shallowRef<Problem>()
  const isSearching = ref(false)
  let search: AbortController | undefined
  let isJudging = false
  let openedFor = ''

  const refreshScore = async () => void (score.value = await call('puzzles.score', {}))

  async function next(wish: Wish, skip = false): Promise<void> {
    search?.abort()
    const { signal } = (search = new AbortController())
    isSearching.value = true
    failure.value = undefined
    let found: PuzzleView | null = null
    try {
      ;[found] = await Promise.all([call('puzzles.next', { ...wish, skip }, signal), refreshScore()])
    } catch (error) {
      if (!signal.aborted) failure.value = asProblem(error)
    }
    if (signal.aborted) return
    puzzle.value = found ?? undefined
    feedback.value = undefined
    hints.value = 0
    wasTried.value = gaveUp.value = isSearching.value = false
  }

  /** With no move, it asks for the solution. */
  async function answer(move?: AnswerMove): Promise<void> {
    const asked = puzzle.value
    if (!asked || isJudging || isSearching.value || feedback.value?.passed) return
    isJudging = true
    const reply = await call('puzzles.answer', { id: asked.id, move, hinted: hints.value > 0 }).finally(
      () => (isJudging = false),
    )
    if (puzzle.value !== asked) return
    feedback.value = reply
    wasTried.value = true
    gaveUp.value = !move
    await refreshScore()
  }

  return {
    puzzle,
    score,
    feedback,
    hints,
    wasTried,
    gaveUp,
    failure,
    isSearching,
    /** The theme, and for a play the card to look at. */
    mostHints: computed(() => (puzzle.value?.keyCards.length ? 2 : 1)),
    next,
    answer,
    /** Keeps the puzzle on show if the wish and the `setting`, which is the learner and the box, are as they were. */
    async open(wish: Wish, setting: unknown): Promise<void> {
      const now = JSON.stringify([wish, setting])
      if (now === openedFor && wasTried.value && !isSearching.value) return
      const [hinted, taken] = [puzzle.value?.id, hints.value]
      openedFor = now
      await next(wish)
      if (puzzle.value?.id === hinted) hints.value = taken
    },
    stop: () => search?.abort(),
  }
})
