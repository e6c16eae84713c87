import { clamp } from '@vueuse/core'
import { computed, ref, shallowRef, toValue, watch, type MaybeRefOrGetter } from 'vue'
import { roundSpans, type Moment } from '@shared/game/timeline'
import { readingTime } from './pace'

export type Motion = 'forward' | 'back' | 'snap'

interface Pace {
  speed?: () => number
  /** How long a moment stays on show, at normal speed. */
  dwell?: (moment: Moment) => number
  /** How long the table stands still before the first moment, after `rewind`. */
  openingMs?: number
  /** Playing waits at these moments until it is moved on. */
  holdsAt?: (moment: Moment) => boolean
  /** More moments may come. The end is then one place past the last moment, and playing waits there. */
  live?: boolean
}

/** A place in a list of moments, and the ways to move it. */
export function usePlayback(
  list: MaybeRefOrGetter<readonly Moment[]>,
  { speed = () => 1, dwell = readingTime, openingMs = 0, holdsAt, live }: Pace = {},
) {
  const moments = computed(() => toValue(list))
  const wanted = shallowRef<{ at: number; motion: Motion }>({ at: 0, motion: 'snap' })
  const playing = ref(false)

  const last = computed(() => Math.max(0, moments.value.length - 1))
  const end = computed(() => (live ? moments.value.length : last.value))
  /** Unlike the index, it can be before the first moment or past the last. */
  const cursor = computed(() => Math.min(wanted.value.at, end.value))
  const index = computed(() => clamp(cursor.value, 0, last.value))
  const moment = computed(() => (cursor.value < 0 ? undefined : moments.value.at(index.value)))
  const rounds = computed(() => roundSpans(moments.value))
  const atEnd = computed(() => cursor.value === end.value || moments.value.length === 0)
  const held = computed(() => Boolean(!atEnd.value && moment.value && holdsAt?.(moment.value)))

  /** One step either way is animated, and a jump snaps. Moving by hand stops playing. */
  function goTo(to: number, how?: Motion): void {
    const at = clamp(to, 0, end.value)
    const distance = at - cursor.value
    const natural = distance === 1 ? 'forward' : distance === -1 ? 'back' : 'snap'
    wanted.value = { at, motion: how ?? (distance === 0 ? wanted.value.motion : natural) }
    playing.value = Boolean(live) && atEnd.value
  }

  function playFrom(at: number, how?: Motion): void {
    goTo(at, how)
    playing.value = true
  }

  /** Back goes to the start of this round first, as a music player does. */
  function jumpRound(direction: 1 | -1): void {
    const starts = rounds.value.map((round) => round.first)
    const next = direction > 0 ? starts.find((at) => at > index.value) : starts.filter((at) => at < index.value).at(-1)
    goTo(next ?? (direction > 0 ? last.value : 0), 'snap')
  }

  const pause = () => void (playing.value = Boolean(live) && atEnd.value)

  watch([playing, wanted, atEnd, held, speed], (_now, _before, onCleanup) => {
    if (atEnd.value) pause()
    if (!playing.value || atEnd.value || held.value) return
    const timer = setTimeout(
      () => playFrom(cursor.value + 1),
      (moment.value ? dwell(moment.value) : openingMs) / speed(),
    )
    onCleanup(() => clearTimeout(timer))
  })

  return {
    live,
    moments,
    cursor,
    index,
    last,
    moment,
    rounds,
    atEnd,
    held,
    motion: computed(() => wanted.value.motion),
    playing: computed(() => playing.value),
    speed: computed(speed),
    goTo,
    playFrom,
    jumpRound,
    pause,
    step: (by: 1 | -1) => goTo(cursor.value + by),
    /** Plays on, after time to take in this moment. */
    resume: () => void (playing.value = true),
    /** Pauses, or else plays on: from the start if this is the end. */
    toggle: () => (playing.value ? pause() : playFrom(atEnd.value ? 0 : cursor.value + 1)),
    /** Goes to the table as it stands before the first moment. */
    rewind({ play }: { play: boolean }): void {
      wanted.value = { at: -1, motion: 'snap' }
      playing.value = play
    },
    /** Plays on from the end, or from the next moment that holds it up. */
    skip(): void {
      const next = moments.value.findIndex((moment, at) => at > cursor.value && holdsAt?.(moment))
      playFrom(next < 0 ? end.value : next)
    },
  }
}

export type Playback = ReturnType<typeof usePlayback>
