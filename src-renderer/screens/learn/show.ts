import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import type { Moment } from '@shared/game/timeline'
import { useSettings } from '../../base/settings'
import { usePlayback, type Motion } from '../../stage/playback'

/** Time to read the idea before the table starts to move. */
const READING_MS = 2200

/** A few moments that play by themselves, after a still table. */
export function useShow() {
  const settings = useSettings()
  const moments = shallowRef<readonly Moment[]>([])
  const playback = usePlayback(moments, () => settings.speed)
  const started = ref(false)
  const countdown = useTimeoutFn(begin, () => READING_MS / settings.speed, { immediate: false })

  function begin(): void {
    countdown.stop()
    started.value = moments.value.length > 0
    playback.goTo(0, 'forward')
    playback.resume()
  }

  /** With nothing to show, the table stays still. */
  function load(shown: readonly Moment[] = []): void {
    countdown.stop()
    started.value = false
    playback.goTo(0)
    moments.value = shown
  }

  function playSoon(shown: readonly Moment[] = moments.value): void {
    load(shown)
    countdown.start()
  }

  function step(by: 1 | -1): void {
    if (!started.value && by > 0) begin()
    else if (by < 0 && playback.index.value === 0) load(moments.value)
    else playback.step(by)
    playback.pause()
  }

  return {
    moment: computed(() => (started.value ? playback.moment.value : undefined)),
    motion: computed((): Motion => (started.value ? playback.motion.value : 'snap')),
    isEmpty: computed(() => moments.value.length === 0),
    atEnd: computed(() => started.value && playback.atEnd.value),
    load,
    playSoon,
    playNow(shown: readonly Moment[]): void {
      load(shown)
      begin()
    },
    step,
  }
}

export type Show = ReturnType<typeof useShow>
