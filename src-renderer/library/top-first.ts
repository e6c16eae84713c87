import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'

const SCREENFUL = 10
/** About the time between two keys. */
const PAUSE_MS = 150

/** A list whose first rows follow their source at once. The rest, mostly out of sight, wait for a pause in typing. */
export function useTopFirst<Row>(source: () => readonly Row[]): Ref<readonly Row[]> {
  const rows = shallowRef<readonly Row[]>([])
  const rest = useTimeoutFn(() => (rows.value = source()), PAUSE_MS)
  watch(
    source,
    (next) => {
      // The old rows hold the page's height meanwhile.
      rows.value = [...next.slice(0, SCREENFUL), ...rows.value.slice(SCREENFUL, next.length)]
      rest.start()
    },
    { immediate: true },
  )
  return rows
}
