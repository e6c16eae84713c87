import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { taskSchema, type Assignment, type Resumed, type Task } from '@shared/api/learn'
import type { Answer, Exercise, Mistake, Verdict } from '@shared/api/exercise'
import type { Scene } from '@shared/game/timeline'
import { call } from '../../base/api'
import { useSettings } from '../../base/settings'
import { useAnswering } from '../../stage/answering'
import { BETWEEN_QUESTIONS_MS, OPENING_MS } from '../../stage/pace'
import { usePlayback } from '../../stage/playback'

export type Phase = 'watching' | 'asking' | 'played-out' | 'right' | 'solved'

/** All that it takes to go on with a table that was left. */
export const savedQuizSchema = z.object({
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
export type SavedQuiz = z.infer<typeof savedQuizSchema>
export type Help = SavedQuiz['help']

const nameOf = ({ prompt, solutionText }: Exercise): string => `${prompt.en} ${solutionText.en}`

/** The cards to play, where the rest of the hand has to wait. */
const singledOut = ({ input, frame }: Exercise): string[] =>
  input.kind === 'play' && input.keys.length < frame.seats[0].hand.length ? input.keys : []

/** Fetches a table that was left, for `open`. */
export const resumed = ({ task, answers }: SavedQuiz): Promise<Resumed> => call('learn.resume', { task, answers })

/** What is on the learner's table: a demonstration, or a task with its answers, mistakes and help. */
export function useQuiz() {
  const settings = useSettings()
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
  const task = shallowRef<Task>()
  const misses = ref(0)
  let judging: Exercise | undefined

  const phase = computed((): Phase => {
    if (!exercise.value) return 'watching'
    if (!verdict.value) return 'asking'
    return verdict.value.mistake ? 'played-out' : verdict.value.next ? 'right' : 'solved'
  })

  const moments = () => (verdict.value ?? scene.value)?.moments ?? []
  const playback = usePlayback(moments, { speed: () => settings.speed, openingMs: OPENING_MS })
  const answering = useAnswering(() => exercise.value, submit, {
    pointAt: () => ({
      hint: exercise.value && singledOut(exercise.value),
      wrong: mistake.value?.keys,
      right: help.value === 'solution' ? exercise.value?.solution : [],
    }),
  })

  function playOut(judged: Verdict): void {
    verdict.value = judged
    playback.playFrom(0, 'forward')
  }

  function tryAgain(): void {
    verdict.value = undefined
    answering.clear()
    playback.rewind({ play: false })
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
    () => phase.value === 'right' && playback.atEnd.value,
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
    if (kind !== 'turn') answering.clear(kind === 'order' ? answer.slice(0, answer.indexOf(keys[0])) : [])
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
    playOut(judged)
  }

  function open(table: Assignment | Resumed, left?: SavedQuiz): void {
    task.value = table.task
    scene.value = undefined
    answers.value = 'answers' in table ? table.answers : []
    flawless.value = left?.flawless ?? true
    ask(table.exercise)
    if ('verdict' in table && table.verdict) playOut(table.verdict)
    else if (left?.asked === nameOf(table.exercise) && left.answers.length === answers.value.length) {
      misses.value = left.misses
      help.value = left.help
      answering.picks.value = left.picks
      answering.turned.value = left.turned
    }
  }

  const saved = computed((): SavedQuiz | undefined => {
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
      picks: isDrafting ? answering.picks.value : [],
      turned: isDrafting ? answering.turned.value : 0,
    }
  })

  function demonstrate(shown: Scene): void {
    ask(undefined)
    scene.value = shown
    playback.rewind({ play: true })
  }

  return {
    playback,
    answering,
    scene,
    exercise,
    phase,
    mistake,
    refused,
    help,
    answers,
    flawless,
    saved,
    open,
    /** Back from the first step is the table as it stood. */
    step: (by: 1 | -1) => (playback.cursor.value + by < 0 ? playback.rewind({ play: false }) : playback.step(by)),
    demonstrate,
    submit,
    tryAgain,
    moreHelp,
  }
}

export type Quiz = ReturnType<typeof useQuiz>
