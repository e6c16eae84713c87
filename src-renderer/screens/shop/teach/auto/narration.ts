import { computed, watch, type Ref } from 'vue'
import { z } from 'zod'
import { playersSchema } from '@shared/api/self-teach'
import { CARD_PAGE_IDS } from '@shared/words/rulebook/card-pages'
import type { Part } from '@shared/words/teach/pacing'
import { shown } from '@shared/text/edition'
import type { Language } from '@shared/text/text'
import type { Speaker } from './speaker'

export const placeSchema = z.object({
  players: playersSchema,
  part: z.string(),
  /** One past the last line, the teach is waiting for the table. */
  line: z.int().min(0),
  /** Changes whenever the part is to be played from its start. */
  showing: z.int(),
  paused: z.boolean(),
  muted: z.boolean().optional(),
  /** The card that the customers have asked about, or `which` while they choose one. The teach waits meanwhile. */
  asking: z.enum([...CARD_PAGE_IDS, 'which']).optional(),
  /** That there is no voice is said once: through the part in which it is found out. */
  voiceless: z.enum(['saying', 'said']).optional(),
})
export type Place = z.infer<typeof placeSchema>

export const startOf = (players: number): Place => ({ players, part: 'hands', line: 0, showing: 0, paused: false })

interface Narration {
  place: Ref<Place | undefined>
  parts: () => readonly Part[] | undefined
  language: () => Language
  speaker: Speaker
  /** Of two windows on one teach, only one tells it. The other follows the place. */
  isTeller: () => boolean
  onEnd(players: number): void
}

/** Moves the place on line by line. A line that is broken off is told again from its start. */
export function useNarration({ place, parts, language, speaker, isTeller, onEnd }: Narration) {
  // The store's script may have lost a part, or some lines, since the place was kept.
  const at = computed(() => Math.max(0, parts()?.findIndex(({ id }) => id === place.value?.part) ?? 0))
  const part = computed(() => place.value && parts()?.[at.value])
  const lineAt = computed(() => Math.min(place.value?.line ?? 0, (part.value?.lines.length ?? 1) - 1))
  const line = computed(() => part.value?.lines[lineAt.value])
  const isWaiting = computed(() => Boolean(part.value?.wait) && (place.value?.line ?? 0) > lineAt.value)
  const isHeld = computed(() => Boolean(place.value?.paused || place.value?.asking))
  const isRunning = computed(() => Boolean(line.value) && !isHeld.value && !isWaiting.value)

  const change = (changes: Partial<Place>) => void (place.value &&= { ...place.value, ...changes })

  function goTo(index: number): void {
    const now = place.value
    const all = parts()
    if (!now || !all) return
    if (index >= all.length) return onEnd(now.players)
    const voiceless = now.voiceless && 'said'
    change({ part: all[Math.max(0, index)].id, line: 0, showing: now.showing + 1, paused: false, voiceless })
  }

  watch(
    // By content, since a draft is a new object after every change.
    () =>
      isRunning.value &&
      isTeller() &&
      JSON.stringify([place.value?.showing, lineAt.value, line.value, place.value?.muted, language()]),
    async (telling, _before, onCleanup) => {
      if (!telling || !line.value || !part.value) return
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      const { lines, wait } = part.value
      await speaker.tell(
        {
          words: shown(line.value.text, language()),
          language: language(),
          atLeastMs: line.value.atLeastMs,
          muted: Boolean(place.value?.muted),
          onVoiceless: () => change({ voiceless: place.value?.voiceless ?? 'saying' }),
        },
        controller.signal,
      )
      if (controller.signal.aborted) return
      if (wait || lineAt.value < lines.length - 1) change({ line: lineAt.value + 1 })
      else goTo(at.value + 1)
    },
    { immediate: true },
  )

  return {
    at,
    part,
    line,
    isWaiting,
    isHeld,
    isRunning,
    change,
    next: () => goTo(at.value + 1),
    /** To the start of this part first, as a music player does. */
    back: () => goTo((place.value?.line ?? 0) > 0 ? at.value : at.value - 1),
  }
}
