import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Assignment, Task } from '@shared/api/learn'
import type { Answer, Exercise, Mistake, Verdict } from '@shared/exercise'
import type { Scene } from '@shared/scene'
import { call } from '../shell/api'
import { useSettings } from '../shell/settings'
import { useDraft } from './draft'
import { useShow } from './show'

/** Time to see the last step before the next question on the same table. */
const BETWEEN_QUESTIONS_MS = 1300

export type Phase = 'watching' | 'asking' | 'played-out' | 'right' | 'solved'
export type Help = 'none' | 'hint' | 'solution'

/** What is on the learner's table: a demonstration, or a task with its answers, mistakes and help. */
export function useSitting() {
  const settings = useSettings()
  const show = useShow()
  const scene = shallowRef<Scene>()
  const exercise = shallowRef<Exercise>()
  const verdict = shallowRef<Verdict>()
  const mistake = shallowRef<Mistake>()
  /** The answer that the mistake is about. */
  const refused = shallowRef<Answer>([])
  const help = ref<Help>('none')
  /** The right answers given so far at this table. */
  const answers = shallowRef<Answer[]>([])
  /** Whether every question at this table was answered at the first try, unaided. */
  const flawless = ref(true)
  const draft = useDraft(exercise, submit)
  let task: Task | undefined
  let misses = 0
  let judging: Exercise | undefined

  const phase = computed((): Phase => {
    if (!exercise.value) return 'watching'
    if (!verdict.value) return 'asking'
    return verdict.value.mistake ? 'played-out' : verdict.value.next ? 'right' : 'solved'
  })

  function tryAgain(): void {
    verdict.value = undefined
    draft.clear()
    show.load()
  }

  function ask(next: Exercise | undefined): void {
    pause.stop()
    exercise.value = next
    mistake.value = undefined
    help.value = 'none'
    misses = 0
    tryAgain()
  }

  const pause = useTimeoutFn(
    () => ask(verdict.value?.next),
    () => BETWEEN_QUESTIONS_MS / settings.speed,
    { immediate: false },
  )
  watch(
    () => phase.value === 'right' && (show.atEnd.value || show.isEmpty.value),
    (isDue) => (isDue ? pause.start() : pause.stop()),
  )

  function moreHelp(): void {
    flawless.value = false
    help.value = help.value === 'none' ? 'hint' : 'solution'
    if (help.value === 'solution') {
      mistake.value = undefined
      tryAgain()
    }
  }

  function refuse(answer: Answer, { keys }: Mistake): void {
    const kind = exercise.value?.input.kind
    // The part of a queue that was right stays in place, and plants that were turned stay turned.
    if (kind !== 'turn') draft.clear(kind === 'order' ? answer.slice(0, answer.indexOf(keys[0])) : [])
  }

  async function submit(answer: Answer): Promise<void> {
    const asked = exercise.value
    if (!task || phase.value !== 'asking' || judging === asked) return
    judging = asked
    const attempt = misses > 0 ? 'again' : help.value === 'none' ? 'first' : 'hinted'
    const judged = await call('learn.answer', { task, answers: [...answers.value, answer], attempt }).finally(
      () => (judging = undefined),
    )
    if (exercise.value !== asked) return

    mistake.value = judged.mistake
    if (judged.mistake) {
      refused.value = answer
      flawless.value = false
      if (++misses > 1 && help.value === 'none') help.value = 'hint'
      if (judged.moments.length === 0) return refuse(answer, judged.mistake)
    } else answers.value = [...answers.value, answer]
    verdict.value = judged
    show.playNow(judged.moments)
  }

  function open(assignment: Assignment): void {
    task = assignment.task
    scene.value = undefined
    answers.value = []
    flawless.value = true
    ask(assignment.exercise)
  }

  function demonstrate(shown: Scene): void {
    ask(undefined)
    scene.value = shown
    show.playSoon(shown.moments)
  }

  return {
    show,
    draft,
    scene,
    exercise,
    phase,
    mistake,
    refused,
    help,
    answers,
    flawless,
    open,
    demonstrate,
    submit,
    tryAgain,
    moreHelp,
  }
}

export type Sitting = ReturnType<typeof useSitting>
