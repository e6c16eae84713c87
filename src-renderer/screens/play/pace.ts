import { computed, onScopeDispose, ref, watch, type Ref } from 'vue'
import type { StepKind } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'
import type { Motion } from '../../stage/playback'

// Routine steps last as long as their motion, and surprises long enough to be read. The story keeps every sentence.
const ROUTINE_MS = 750
const MEAL_MS = 1100
const SURPRISE_MS = 1900
const ROUTINE: readonly StepKind[] = ['setup', 'leader', 'refill', 'draw', 'play', 'queue', 'forage', 'cleanup']
const MEALS: readonly StepKind[] = ['eat', 'reveal', 'pair', 'escort', 'tie', 'harvest-aside', 'end']

const dwellOn = ({ step: { kind } }: Moment): number =>
  ROUTINE.includes(kind) ? ROUTINE_MS : MEALS.includes(kind) ? MEAL_MS : SURPRISE_MS

/** Plays moments as they arrive. After the last one it is `live`: the table has caught up with the game. */
export function usePace(moments: Ref<readonly Moment[]>, speed: () => number, holdsAt: (moment: Moment) => boolean) {
  const cursor = ref(0)
  /** The furthest moment shown, so that the story never gives away what is to come. */
  const furthest = ref(0)
  const motion = ref<Motion>('snap')
  const paused = ref(false)

  const live = computed(() => cursor.value >= moments.value.length)
  const index = computed(() => Math.min(cursor.value, moments.value.length - 1))
  const moment = computed(() => moments.value.at(index.value))
  const held = computed(() => !live.value && moment.value !== undefined && holdsAt(moment.value))
  watch(index, (now) => (furthest.value = Math.max(furthest.value, now)), { flush: 'sync' })

  function move(to: number): void {
    const target = Math.max(0, Math.min(moments.value.length, to))
    const distance = Math.min(target, moments.value.length - 1) - index.value
    motion.value = distance === -1 ? 'back' : distance === 0 || distance === 1 ? 'forward' : 'snap'
    cursor.value = target
    if (live.value) paused.value = false
  }

  let timer: ReturnType<typeof setTimeout> | undefined
  function schedule(): void {
    clearTimeout(timer)
    if (live.value || paused.value || held.value || !moment.value) return
    timer = setTimeout(() => move(cursor.value + 1), dwellOn(moment.value) / speed())
  }
  watch([cursor, live, paused, held, speed], schedule, { immediate: true })
  onScopeDispose(() => clearTimeout(timer))

  function lookAt(at: number): void {
    move(at)
    paused.value = !live.value
  }

  return {
    cursor,
    index,
    moment,
    furthest,
    motion,
    paused,
    live,
    held,
    lookAt,
    back: () => lookAt(cursor.value - 1),
    forward: () => move(cursor.value + 1),
    toggle: () => (paused.value = !paused.value && !live.value),
    /** Jumps to where the game stands, or to the next moment that holds it up. */
    skip(): void {
      const next = moments.value.findIndex((moment, at) => at > cursor.value && holdsAt(moment))
      paused.value = false
      move(next < 0 ? moments.value.length : next)
    },
    /** For a line that has been replaced. */
    restartAt(at: number): void {
      cursor.value = at
      furthest.value = index.value
      motion.value = 'snap'
      paused.value = false
    },
    /** For moments added at the end. */
    flowOn: () => (motion.value = 'forward'),
  }
}

export type Pace = ReturnType<typeof usePace>
