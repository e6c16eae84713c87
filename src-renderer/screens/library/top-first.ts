import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'

const SCREENFUL = 10
/** About the time between two keys. */
const PAUSE_MS = 150
const FRAME_MS = 16

/**
 * A list whose first rows follow their source at once. The rest, mostly out of sight, wait for a pause in typing,
 * and then come a screenful at a time, so that the next key never waits for them all.
 */
export function useTopFirst<Row>(source: () => readonly Row[]): Ref<readonly Row[]> {
  const rows = shallowRef<readonly Row[]>([])
  let renewed = 0
  const later = useTimeoutFn(renewMore, () => (renewed > SCREENFUL ? FRAME_MS : PAUSE_MS), { immediate: false })

  function renewMore(): void {
    const next = source()
    renewed += SCREENFUL
    // The old rows hold the page's height meanwhile.
    rows.value = [...next.slice(0, renewed), ...rows.value.slice(renewed, next.length)]
    if (renewed < next.length) later.start()
  }

  watch(
    source,
    () => {
      renewed = 0
      later.stop()
      renewMore()
    },
    { immediate: true },
  )
  return rows
}
