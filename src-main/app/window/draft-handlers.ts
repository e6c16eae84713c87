import { randomUUID } from 'node:crypto'
import type { draftRoutes } from '@shared/api/drafts'
import { keepDraft, openDraftsFile, type DraftsFile } from '../../storage/drafts-file'
import type { Handlers, Services } from '../services'

export function draftHandlers(
  { report, windows, beforeClose }: Services,
  folder: string,
): Handlers<typeof draftRoutes> {
  let opening: Promise<DraftsFile> | undefined
  const open = () => (opening ??= openDraftsFile(folder, report))
  /** By ticket and then by draft, the last change taken. */
  const serials = new Map<string, Map<string, number>>()

  // A failed write was reported when it happened. Closing is its last chance.
  let isUnwritten = false
  beforeClose.push(async () => isUnwritten && (await open()).update((value) => value).catch(() => undefined))

  return {
    async 'drafts.open'() {
      const ticket = randomUUID()
      serials.set(ticket, new Map())
      return { ticket, drafts: (await open()).value.drafts }
    },

    async 'drafts.keep'({ ticket, serial, key, draft }) {
      const file = await open()
      const taken = serials.get(ticket)
      // A ticket from before the kiosk changed hands is unknown here, so staff and customers never swap drafts.
      if (!taken || serial < (taken.get(key) ?? 0)) return null
      taken.set(key, serial)
      const written = keepDraft(file, key, draft)
      windows.tellAll('drafts.changed', { ticket, key, draft })
      isUnwritten = true
      await written
      isUnwritten = false
      return null
    },
  }
}
