import { computed, ref, shallowRef, type Ref } from 'vue'
import { laidAs, parseLaid, type Answer, type Exercise } from '@shared/api/exercise'
import type { Frame } from '@shared/game/frame'
import { SIDES, type Side } from '@shared/game/seats'

/** The frame with seat 0's chosen cards moved from its hand to the table. */
function withLaid(frame: Frame, entries: readonly string[]): Frame {
  const seat = { ...frame.seats[0] }
  for (const { side, key } of entries.map(parseLaid)) {
    const card = seat.hand.find((held) => held.key === key)
    if (!card) continue
    seat.hand = seat.hand.filter((held) => held !== card)
    seat[seat[side] ? SIDES.filter((other) => other !== side)[0] : side] = {
      card,
      faceDown: side === 'down',
      fate: 'waiting',
      paired: false,
    }
  }
  return { ...frame, seats: [seat, ...frame.seats.slice(1)] }
}

/** An answer as it is put together on the table. It is sent as soon as it is whole. */
export function useAnswerDraft(exercise: Readonly<Ref<Exercise | undefined>>, submit: (answer: Answer) => unknown) {
  const picks = shallowRef<Answer>([])
  /** A card from the hand that waits to be told which way up it goes. */
  const held = ref<string>()
  const turned = ref(0)

  function clear(kept: Answer = []): void {
    picks.value = kept
    held.value = undefined
    turned.value = 0
  }

  function toggle(key: string): void {
    picks.value = picks.value.includes(key) ? picks.value.filter((other) => other !== key) : [...picks.value, key]
  }

  function lay(key: string, side: Side): void {
    held.value = undefined
    picks.value = [...picks.value.filter((entry) => parseLaid(entry).key !== key), laidAs(side, key)]
    if (picks.value.length === SIDES.length) void submit(picks.value)
  }

  /** The side that a card takes where the learner does not choose. */
  const freeSide = (): Side => (picks.value.some((entry) => parseLaid(entry).side === 'up') ? 'down' : 'up')

  function pick(clicked: string): void {
    const input = exercise.value?.input
    if (!input || !('keys' in input)) return
    const key = ('partners' in input && input.partners?.[clicked]) || clicked
    if (!input.keys.includes(key)) return
    if (input.kind === 'play') {
      const rest = picks.value.filter((entry) => parseLaid(entry).key !== key)
      if (rest.length < picks.value.length) picks.value = rest
      else if (input.sides) held.value = held.value === key ? undefined : key
      else lay(key, freeSide())
    } else if (input.kind === 'pick' && !input.several) void submit([key])
    else {
      toggle(key)
      if (input.kind === 'order' && picks.value.length === input.keys.length) void submit(picks.value)
    }
  }

  /** A card from the hand dropped on one of its places, or any card dropped on the one that it is to pick. */
  function drop(key: string, target: { key?: string; place?: { seat: number; side: Side } }): void {
    const input = exercise.value?.input
    if (input?.kind !== 'play') pick(exercise.value?.about.includes(key) ? (target.key ?? key) : key)
    else if (target.place?.seat === 0)
      lay(key, input.sides || picks.value.length === 0 ? target.place.side : freeSide())
    else pick(key)
  }

  const frame = computed(() => {
    if (!exercise.value) return undefined
    const { input, frame } = exercise.value
    if (input.kind === 'turn') return input.frames[turned.value]
    return input.kind === 'play' ? withLaid(frame, picks.value) : frame
  })

  return { picks, held, turned, frame, clear, pick, drop, lay }
}

export type Draft = ReturnType<typeof useAnswerDraft>
