import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { taskSchema, type Assignment, type Resumed, type Task } from '@shared/api/learn'
import type { Answer, Exercise, Mistake, Verdict } from '@shared/api/exercise'
import type { Scene } from '@shared/game/timeline'
import { call } from '../../base/api'
import { useSettings } from '../../base/settings'
import { useAnswerDraft } from './draft'
import { useShow } from './show'

/** Time to see the last step before the next question on the same table. */
const BETWEEN_QUESTIONS_MS = 1300

export type Phase = 'watching' | 'asking' | 'played-out' | 'right' | 'solved'

/** All that it takes to sit down again at a table that was left. */
export const seatSchema = z.object({
  task: taskSchema,
  answers: z.array(z.array(z.string())),
  flawless: z.boolean(),
  /** The rest is about the open question, as `asked` names it. */
  asked: z.string(),
  misses: z.int(),
  help: z.enum(['none', 'hint', 'solution']),
  picks: z.array(z.string()),
  turned: z.int(),
})
export type Seat = z.infer<typeof seatSchema>
export type Help = Seat['help']

const nameOf = ({ prompt, solutionText }: Exercise): string => `${prompt.en} ${solutionText.en}`

/** Fetches a table that was left, for `open`. */
export const resumed = ({ task, answers }: Seat): Promise<Resumed> => call('learn.resume', { task, answers })

/** What is on the learner's table: a demonstration, or a task with its answers, mistakes and help. */
export function useQuiz() {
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
  const draft = useAnswerDraft(exercise, submit)
  const task = shallowRef<Task>()
  const misses = ref(0)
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
    misses.value = 0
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
    if (!task.value || phase.value !== 'asking' || judging === asked) return
    judging = asked
    const attempt = misses.value > 0 ? 'again' : help.value === 'none' ? 'first' : 'hinted'
    const judged = await call('learn.answer', {
      task: task.value,
      answers: [...answers.value, answer],
      attempt,
    }).finally(() => (judging = undefined))
    if (exercise.value !== asked) return

    mistake.value = judged.mistake
    if (judged.mistake) {
      refused.value = answer
      flawless.value = false
      if (++misses.value > 1 && help.value === 'none') help.value = 'hint'
      if (judged.moments.length === 0) return refuse(answer, judged.mistake)
    } else answers.value = [...answers.value, answer]
    verdict.value = judged
    show.playNow(judged.moments)
  }

  function open(table: Assignment | Resumed, left?: Seat): void {
    task.value = table.task
    scene.value = undefined
    answers.value = 'answers' in table ? table.answers : []
    flawless.value = left?.flawless ?? true
    ask(table.exercise)
    if ('verdict' in table && table.verdict) {
      verdict.value = table.verdict
      show.playNow(table.verdict.moments)
    } else if (left?.asked === nameOf(table.exercise) && left.answers.length === answers.value.length) {
      misses.value = left.misses
      help.value = left.help
      draft.picks.value = left.picks
      draft.turned.value = left.turned
    }
  }

  const seat = computed((): Seat | undefined => {
    if (!task.value || !exercise.value) return undefined
    // An answer that has been sent is not half made, and a question that has been answered is not open.
    const isDrafting = phase.value === 'asking'
    return {
      task: task.value,
      answers: answers.value,
      flawless: flawless.value,
      asked: phase.value === 'right' ? '' : nameOf(exercise.value),
      misses: misses.value,
      help: help.value,
      picks: isDrafting ? draft.picks.value : [],
      turned: isDrafting ? draft.turned.value : 0,
    }
  })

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
    seat,
    open,
    demonstrate,
    submit,
    tryAgain,
    moreHelp,
  }
}

export type Quiz = ReturnType<typeof useQuiz>
