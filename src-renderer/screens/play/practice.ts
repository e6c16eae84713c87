import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { peopleOf, type Asking, type PracticeHint, type PracticeView } from '@shared/api/practice-view'
import { asProblem, type Problem } from '@shared/text/problem'
import type { LegalAnswer } from '@shared/game/question'
import type { Moment } from '@shared/game/timeline'
import { call } from '../../base/api'
import { useSettings } from '../../base/settings'
import { useAnswering } from '../../stage/answering'
import { useCoach } from './coach'
import { usePace } from './pace'

/** How many moments the bots may be ahead of the table. They think while it moves. */
const LOOKAHEAD = 12

/** One practice game, from the view that it was opened with. */
export function usePractice(opened: PracticeView) {
  const { id } = opened
  const settings = useSettings()
  const view = shallowRef(opened)
  const moments = shallowRef<readonly Moment[]>(opened.moments)
  const uncovered = shallowRef<Asking>()
  const hint = shallowRef<PracticeHint | 'thinking'>()
  const busy = ref(false)
  /** Why the game cannot go on for now. */
  const trouble = shallowRef<Problem>()

  const coach = useCoach()
  coach.start(opened.coach)
  const pace = usePace(
    moments,
    () => settings.speed,
    (moment) => coach.newAt(moment).length > 0,
  )
  const isNewGame = !opened.moments.some(({ step }) => step.kind === 'play')
  pace.restartAt(isNewGame ? 0 : opened.moments.length)

  const turn = computed(() => (pace.live.value ? view.value.turn : undefined))
  const asking = computed(() => (pace.live.value ? (view.value.asking ?? uncovered.value) : undefined))
  const over = computed(() => pace.live.value && !view.value.turn)
  /** The rules that the coach is explaining: those of the step that it holds, or the one that asks. */
  const lesson = computed(() => {
    if (pace.live.value) return coach.newAmong(asking.value ? [asking.value.question.clause] : [])
    return pace.moment.value ? coach.newAt(pace.moment.value) : []
  })

  // Each request for a move ends whatever was still being worked out for the position before.
  let pending = new AbortController()
  onScopeDispose(() => pending.abort())

  async function request(send: (signal: AbortSignal) => Promise<PracticeView>): Promise<void> {
    pending.abort()
    const { signal } = (pending = new AbortController())
    busy.value = true
    hint.value = trouble.value = undefined
    try {
      const next = await send(signal)
      view.value = next
      uncovered.value = undefined
      moments.value = [...moments.value.slice(0, next.from), ...next.moments]
      if (next.from === 0) pace.restartAt(next.moments.length)
      else pace.flowOn()
    } catch (error) {
      if (!signal.aborted) trouble.value = asProblem(error)
    }
    if (!signal.aborted) busy.value = false
  }

  const place = () => ({ id, at: view.value.at })
  watch(
    [view, busy, pace.cursor],
    () => {
      const isDue = view.value.turn?.by === 'bot' && moments.value.length - pace.cursor.value < LOOKAHEAD
      if (isDue && !busy.value && !trouble.value) void request((signal) => call('practice.advance', place(), signal))
    },
    { immediate: true },
  )

  async function answer({ move }: LegalAnswer): Promise<void> {
    if (busy.value) return
    coach.cover(lesson.value)
    await request((signal) => call('practice.answer', { ...place(), move }, signal))
  }

  const answering = useAnswering(() => asking.value?.question, answer, {
    hinted: () => (hint.value === 'thinking' ? undefined : hint.value?.keys),
    keptAs: () => `play:${id}:${view.value.at}`,
  })

  async function askHint(): Promise<void> {
    if (!asking.value || hint.value || busy.value) return
    hint.value = 'thinking'
    const { signal } = pending
    try {
      hint.value = await call('practice.hint', place(), signal)
    } catch (error) {
      if (!signal.aborted) hint.value = undefined
      throw error
    }
  }

  const askingBack = ref(false)
  async function goBack(agreed: boolean): Promise<void> {
    askingBack.value = false
    // A move that is still on its way may be the one that turns the cards over.
    const isUnsettled = busy.value && view.value.viewer === 'public' && view.value.turn?.by !== 'bot'
    if (!agreed || !view.value.canTakeBack || isUnsettled) return
    answering.clear()
    await request((signal) => call('practice.takeBack', { id }, signal))
  }

  const focusSeat = computed(() => {
    const people = peopleOf(view.value.players)
    if (people.length === 1) return people[0]
    return asking.value?.question.kind === 'play' ? asking.value.question.seat : undefined
  })

  return {
    view,
    moments,
    pace,
    coach,
    lesson,
    turn,
    asking,
    answering,
    /** The hint, for as long as its question is on the table. */
    hint: computed(() => asking.value && hint.value),
    over,
    busy,
    trouble,
    focusSeat,
    askHint,
    /** The next person has yet to take the device. */
    covered: computed(() => turn.value?.by === 'covered' && !uncovered.value),
    async uncover(): Promise<void> {
      uncovered.value = await call('practice.uncover', place(), pending.signal)
    },
    /** Goes on to the next step, from one that the coach may have been explaining. */
    goOn(): void {
      if (pace.live.value) return
      coach.cover(lesson.value)
      pace.forward()
    },
    /** Set while the players are asked whether to go back past a reveal. */
    askingBack,
    takeBack: () => (view.value.takeBackHides ? (askingBack.value = true) : goBack(true)),
    goBack,
    retry: () => request((signal) => call('practice.view', { id }, signal)),
  }
}

export type Practice = ReturnType<typeof usePractice>
