import { computed, ref, shallowRef, watch } from 'vue'
import type { ResultOf } from '@shared/api'
import type { GameView } from '@shared/api/games'
import type { Attempt } from '@shared/api/review'
import { asProblem, type Problem } from '@shared/text/problem'
import { answerFor, type AnswerMove } from '@shared/game/question'
import { isFault } from '@shared/record/review'
import { call } from '../../../base/api'
import { useAnswering } from '../../../stage/answering'
import { placed, type Placed } from './store'

/** One seat's mistakes in one game, put to it again in turn. */
export function useRetry(id: string, seat: number) {
  const view = shallowRef<GameView>()
  const failure = shallowRef<Problem>()
  const faults = shallowRef<Placed[]>([])
  const index = ref(0)
  const position = shallowRef<ResultOf<'review.retry'>>()
  const attempt = shallowRef<Attempt>()
  const revealed = ref(false)
  /** The cards of the best choice, once it is revealed. */
  const bestKeys = shallowRef<readonly string[]>([])
  const judging = ref(false)
  const solved = ref(0)

  const fault = computed(() => faults.value.at(index.value))
  const passed = computed(() => attempt.value !== undefined && !isFault(attempt.value.grade))
  const isOver = computed(() => passed.value || revealed.value)

  async function judge(move: AnswerMove): Promise<void> {
    const asked = fault.value
    if (!asked || judging.value || isOver.value) return
    judging.value = true
    const reply = await call('review.attempt', { id, node: asked.node, move }).finally(() => (judging.value = false))
    if (fault.value !== asked || revealed.value) return
    attempt.value = reply
    if (passed.value) solved.value++
    else answering.clear()
  }

  const answering = useAnswering(
    () => position.value?.question,
    ({ move }) => judge(move),
  )

  async function reveal(): Promise<void> {
    const asked = fault.value
    if (!asked) return
    revealed.value = true
    const [best] = (await call('review.detail', { id, node: asked.node })).moves
    if (fault.value !== asked || !position.value) return
    bestKeys.value = answerFor(position.value.question, best)?.keys ?? []
    answering.setOut(best.kind === 'play' ? bestKeys.value : [])
  }

  const marks = computed(() =>
    isOver.value
      ? { badges: Object.fromEntries(bestKeys.value.map((key) => [key, { tone: 'right' as const }])) }
      : answering.marks.value,
  )

  watch(fault, async (asked) => {
    position.value = attempt.value = undefined
    revealed.value = false
    bestKeys.value = []
    const reply = asked && (await call('review.retry', { id, node: asked.node }))
    if (fault.value === asked) position.value = reply
  })

  async function load(): Promise<void> {
    const asSeat = { id, viewer: seat }
    const [game, { review }] = await Promise.all([call('games.view', asSeat), call('review.get', asSeat)])
    faults.value = placed(review?.complete ? review.decisions : []).filter(({ grade }) => isFault(grade))
    view.value = game
  }
  load().catch((error: unknown) => (failure.value = asProblem(error)))

  function restart(): void {
    index.value = solved.value = 0
  }

  return {
    view,
    failure,
    faults,
    index,
    fault,
    position,
    attempt,
    passed,
    reveal,
    marks,
    isOver,
    solved,
    answering,
    restart,
  }
}
