import { computed, shallowReactive, type WritableComputedRef } from 'vue'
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
 * Assign a whole new value to keep it, and `undefined` to discard it. One that does not fit the schema reads as none.
 */
export function useDraft<Draft>(key: string, schema: z.ZodType<Draft>): WritableComputedRef<Draft | undefined> {
  return computed({
    get: () => schema.safeParse(drafts.get(key)).data,
    set(value) {
      const text = JSON.stringify(value) as string | undefined
      if (text === JSON.stringify(drafts.get(key))) return
      const draft: unknown = text && JSON.parse(text)
      drafts.set(key, draft)
      call('drafts.keep', { ticket, serial: ++serial, key, draft }).catch(report)
    },
  })
}
