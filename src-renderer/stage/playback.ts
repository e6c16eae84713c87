import { computed, onScopeDispose, ref, shallowReadonly, watch, type Ref } from 'vue'
import { narrate } from '@shared/words/narration'
import { unnamedPlayers } from '@shared/game/seats'
import { roundSpans, type Moment } from '@shared/game/timeline'

export type Motion = 'forward' | 'back' | 'snap'

const MOTION_MS = 900
const READING_MS_A_LETTER = 24

/** Long enough to see the motion and read the sentence. */
const dwellOn = ({ step, frame }: Moment): number =>
  MOTION_MS + READING_MS_A_LETTER * narrate(step, unnamedPlayers(frame.seats.length)).en.length

/** A place in a list of moments, and the ways to move it. */
export function usePlayback(moments: Readonly<Ref<readonly Moment[]>>, speed: () => number = () => 1) {
  const wanted = ref(0)
  const motion = ref<Motion>('snap')
  const playing = ref(false)

  const last = computed(() => Math.max(0, moments.value.length - 1))
  const index = computed(() => Math.min(wanted.value, last.value))
  const moment = computed<Moment | undefined>(() => moments.value[index.value])
  const rounds = computed(() => roundSpans(moments.value))
  const atEnd = computed(() => index.value === last.value)

  function move(to: number, how?: Motion): void {
    const target = Math.max(0, Math.min(last.value, to))
    const distance = target - index.value
    if (distance !== 0 || how) motion.value = how ?? (distance === 1 ? 'forward' : distance === -1 ? 'back' : 'snap')
    wanted.value = target
  }

  /** One step either way is animated, and a jump snaps. Moving by hand stops autoplay. */
  function goTo(to: number, how?: Motion): void {
    playing.value = false
    move(to, how)
  }

  /** Back goes to the start of this round first, as a music player does. */
  function jumpRound(direction: 1 | -1): void {
    const starts = rounds.value.map((round) => round.first)
    const next = direction > 0 ? starts.find((at) => at > index.value) : starts.filter((at) => at < index.value).at(-1)
    goTo(next ?? (direction > 0 ? last.value : 0), 'snap')
  }

  function play(): void {
    move(atEnd.value ? 0 : index.value + 1)
    playing.value = true
  }

  let timer: ReturnType<typeof setTimeout> | undefined
  watch([playing, index, atEnd, speed], () => {
    clearTimeout(timer)
    if (atEnd.value) playing.value = false
    if (playing.value && moment.value) timer = setTimeout(() => move(index.value + 1), dwellOn(moment.value) / speed())
  })
  onScopeDispose(() => clearTimeout(timer))

  return {
    moments,
    index,
    last,
    moment,
    rounds,
    atEnd,
    motion: shallowReadonly(motion),
    playing: shallowReadonly(playing),
    speed: computed(speed),
    goTo,
    step: (by: 1 | -1) => goTo(index.value + by),
    jumpRound,
    /** Plays on from here, or from the start if this is the end. */
    play,
    /** Plays on, after time to take in this moment. */
    resume: () => (playing.value = true),
    pause: () => goTo(index.value),
    toggle: () => (playing.value ? goTo(index.value) : play()),
  }
}

export type Playback = ReturnType<typeof usePlayback>
