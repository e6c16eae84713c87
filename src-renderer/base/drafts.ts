import { computed, onScopeDispose, shallowReactive, watch, type WritableComputedRef } from 'vue'
import type { z } from 'zod'
import { call, onEvent } from './api'
import { report } from './toasts'

const drafts = shallowReactive(new Map<string, unknown>())
let ticket = ''
let serial = 0

onEvent('drafts.changed', (changed) => changed.ticket !== ticket && drafts.set(changed.key, changed.draft))

/** Fetches the drafts of whoever has the window now: the staff, or one group at the kiosk. */
export async function openDrafts(): Promise<void> {
  drafts.clear()
  ticket = ''
  const opened = await call('drafts.open', {})
  ticket = opened.ticket
  for (const [key, draft] of Object.entries(opened.drafts)) drafts.set(key, draft)
}

/**
 * Unfinished work, which the main process keeps through a reload, a lock and quitting. Every window shares it.
 * Assign a whole new value to keep it, and `undefined` to discard it.
 * One that does not fit the schema reads as none, and is set aside when it is replaced.
 */
export function useDraft<Draft>(key: string, schema: z.ZodType<Draft>): WritableComputedRef<Draft | undefined> {
  return computed({
    get: () => schema.safeParse(drafts.get(key)).data,
    set(value) {
      const text = JSON.stringify(value) as string | undefined
      if (text === JSON.stringify(drafts.get(key))) return
      const draft: unknown = text && JSON.parse(text)
      const replacesUnreadable = drafts.get(key) !== undefined && !schema.safeParse(drafts.get(key)).success
      drafts.set(key, draft)
      call('drafts.keep', { ticket, serial: ++serial, key, draft, replacesUnreadable }).catch(report)
    },
  })
}

/** Two stores' pocket editions on one host share their storage. */
const PREFIX = `${new URL('.', location.href).pathname} `

/** Session storage belongs to the window, not to its page, so it outlives a crash or a reload. A browser may block it. */
function inSession<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}

const recovered = new Map<string, string>(inSession(Object.entries))
const forget = (name: string) => inSession((storage) => storage.removeItem(name))

/**
 * Keeps what only this page knows, such as the step on show, for as long as the calling component or store lives.
 * Returns what was kept when the page last crashed, to the first caller only. Unlike a draft, it ends with the screen.
 */
export function keepThroughCrash<Kept>(key: string, current: () => Kept | undefined): Kept | undefined {
  const name = PREFIX + key
  const kept = recovered.get(name)
  recovered.delete(name)
  watch(
    () => JSON.stringify(current()) as string | undefined,
    (text) => {
      // If the new one is too large to keep, an older copy would only mislead.
      forget(name)
      if (text !== undefined) inSession((storage) => storage.setItem(name, text))
    },
    { immediate: true },
  )
  onScopeDispose(() => forget(name))
  return kept === undefined ? undefined : (JSON.parse(kept) as Kept)
}

export function forgetRecovered(): void {
  for (const name of recovered.keys()) forget(name)
  recovered.clear()
}
