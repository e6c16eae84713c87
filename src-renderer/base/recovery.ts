import { onScopeDispose, watch } from 'vue'

// Session storage belongs to the window, not to its page, so it outlives a crash or a reload.
const recovered = new Map<string, string>(Object.entries(sessionStorage))

/**
 * Keeps what only this page knows, such as its place or a draft, for as long as the calling component or store lives.
 * Returns what was kept when the page last crashed, to the first caller only.
 */
export function keepThroughCrash<Kept>(key: string, current: () => Kept | undefined): Kept | undefined {
  const kept = recovered.get(key)
  recovered.delete(key)
  watch(
    () => JSON.stringify(current()) as string | undefined,
    (text) => {
      try {
        if (text === undefined) sessionStorage.removeItem(key)
        else sessionStorage.setItem(key, text)
      } catch {
        // Too large to keep. An older copy would only mislead.
        sessionStorage.removeItem(key)
      }
    },
    { immediate: true },
  )
  onScopeDispose(() => sessionStorage.removeItem(key))
  return kept === undefined ? undefined : (JSON.parse(kept) as Kept)
}

export function forgetRecovered(): void {
  for (const key of recovered.keys()) sessionStorage.removeItem(key)
  recovered.clear()
}
