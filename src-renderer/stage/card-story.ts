import { computed, shallowRef, watch } from 'vue'
import type { Card } from '@shared/game/cards'
import type { Badge } from '@shared/picture/layout/scene'
import type { Playback } from './playback'

/** The card that was tapped, for `CardStory` to tell of. Without a playback it has a rule, but no story. */
export function useCardStory(playback?: Playback) {
  /** The story stays that of the round `askedAt` while its lines are visited. */
  const asked = shallowRef<{ card: Card; askedAt: number }>()
  /** Set while the story holds up a table that was playing. */
  let interrupted = false

  function close(): void {
    asked.value = undefined
    interrupted = false
  }

  /** Closes it as the reader does, so that what it interrupted goes on. */
  function dismiss(): void {
    if (interrupted) playback?.resume()
    close()
  }

  function tell(card: Card): void {
    if (asked.value?.card.key === card.key) return dismiss()
    interrupted ||= Boolean(playback?.playing.value)
    playback?.pause()
    asked.value = { card, askedAt: playback?.index.value ?? 0 }
  }

  if (playback) {
    watch(playback.playing, (playing) => playing && close(), { flush: 'sync' })
    watch(playback.moments, () => asked.value && !playback.moments.value[asked.value.askedAt] && close())
    watch(playback.cursor, () => (interrupted = false), { flush: 'sync' })
  }

  return {
    asked,
    playback,
    tell,
    close,
    dismiss,
    /** For the table, to mark the card. */
    badges: computed((): Record<string, Badge> =>
      asked.value ? { [asked.value.card.key]: { tone: 'selected' } } : {},
    ),
  }
}

export type Story = ReturnType<typeof useCardStory>
