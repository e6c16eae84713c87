import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { peopleOf, type Asking, type PracticeHint, type PracticeView } from '@shared/api/practice-view'
import type { AnswerMove } from '@shared/game/question'
import type { StepKind } from '@shared/game/steps'
import { asProblem, type Problem } from '@shared/text/problem'
import type { Moment } from '@shared/game/timeline'
import { call } from '../../base/api'
import { useSettings } from '../../base/settings'
import { useAnswering } from '../../stage/answering'
import { usePlayback } from '../../stage/playback'
import { useCoach } from './coach'

/** How many moments the bots may be ahead of the table. They think while it moves. */
const LOOKAHEAD = 12

// Routine steps last as long as their motion, and surprises long enough to be read. The story keeps every sentence.
const ROUTINE_MS = 750
const MEAL_MS = 1100
const SURPRISE_MS = 1900
const ROUTINE: readonly StepKind[] = ['setup', 'leader', 'refill', 'draw', 'play', 'queue', 'forage', 'cleanup']
const MEALS: readonly StepKind[] = ['eat', 'reveal', 'pair', 'escort', 'tie', 'harvest-aside', 'end']

const dwell = ({ step: { kind } }: Moment): number =>
  ROUTINE.includes(kind) ? ROUTINE_MS : MEALS.includes(kind) ? MEAL_MS : SURPRISE_MS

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
  const holdsAt = (moment: Moment) => coach.newAt(moment).length > 0
  const playback = usePlayback(moments, { speed: () => settings.speed, dwell, holdsAt, live: true })
  /** The furthest moment shown, so that the story never gives away what is to come. */
  const furthest = ref(0)
  watch(playback.index, (now) => (furthest.value = Math.max(furthest.value, now)), { flush: 'sync' })

  function restartAt(at: number): void {
    playback.playFrom(at, 'snap')
    furthest.value = playback.index.value
  }
  const isNewGame = !opened.moments.some(({ step }) => step.kind === 'play')
  restartAt(isNewGame ? 0 : opened.moments.length)

  const turn = computed(() => (playback.atEnd.value ? view.value.turn : undefined))
  const asking = computed(() => (playback.atEnd.value ? (view.value.asking ?? uncovered.value) : undefined))
  const over = computed(() => playback.atEnd.value && !view.value.turn)
  /** The rules that the coach is explaining: those of the step that it holds, or the one that asks. */
  const lesson = computed(() => {
    if (playback.atEnd.value) return coach.newAmong(asking.value ? [asking.value.question.clause] : [])
    return playback.moment.value ? coach.newAt(playback.moment.value) : []
  })
  /** One for each turn to lay cards that has no new rule to explain. */
  const tip = computed(() =>
    asking.value?.question.kind === 'play' && !busy.value && lesson.value.length === 0
      ? coach.nextTip.value
      : undefined,
  )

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
      const wasWaiting = playback.atEnd.value
      moments.value = [...moments.value.slice(0, next.from), ...next.moments]
      if (next.from === 0) restartAt(next.moments.length)
      else if (wasWaiting) playback.playFrom(playback.cursor.value, 'forward')
    } catch (error) {
      if (!signal.aborted) trouble.value = asProblem(error)
    }
    if (!signal.aborted) busy.value = false
  }

  const place = () => ({ id, at: view.value.at })
  watch(
    [view, busy, playback.cursor],
    () => {
      const isDue = view.value.turn?.by === 'bot' && moments.value.length - playback.cursor.value < LOOKAHEAD
      if (isDue && !busy.value && !trouble.value) void request((signal) => call('practice.advance', place(), signal))
    },
    { immediate: true },
  )

  async function answer(move: AnswerMove): Promise<void> {
    if (busy.value) return
    if (tip.value) coach.coverTip(tip.value)
    coach.cover(lesson.value)
    await request((signal) => call('practice.answer', { ...place(), move }, signal))
  }

  const answering = useAnswering(() => asking.value, answer, {
    pointAt: () => ({ hint: hint.value === 'thinking' ? undefined : hint.value?.keys }),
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
    playback,
    furthest,
    coach,
    lesson,
    tip,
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
      if (playback.atEnd.value) return
      coach.cover(lesson.value)
      if (playback.playing.value) playback.playFrom(playback.cursor.value + 1)
      else playback.step(1)
    },
    /** Set while the players are asked whether to go back past a reveal. */
    askingBack,
    takeBack: () => (view.value.takeBackHides ? (askingBack.value = true) : goBack(true)),
    goBack,
    retry: () => request((signal) => call('practice.view', { id }, signal)),
  }
}

export type Practice = ReturnType<typeof usePractice>
