import type { draftRoutes, windowRoutes } from '@shared/api/window'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { version } from '../../../package.json'
import { keepDraft, type DraftsFile } from '../../storage/drafts'
import type { Handlers, TableServices } from '../table-services'

export const startHandlers = ({
  settings,
  systemLanguage,
  windows,
}: TableServices): Handlers<Omit<typeof windowRoutes, 'log.show'>> => ({
  'window.start': (_, { client }) => {
    windows.add(client)
    const { pickers, greeting } = client
    client.greeting = undefined
    return { version, settings: settings.value, systemLanguage, nativePickers: pickers !== undefined, greeting }
  },
  'settings.change': async (change) => {
    await settings.update((current) => ({ ...current, ...change }))
    return settings.value
  },
})

const setAside = (path: string): Problem =>
  new Problem(
    'set-aside',
    say(
      `An earlier draft on this screen could not be read. It is kept under "setAside" in ${path}.`,
      `這個畫面先前的草稿無法讀取，已保留在 ${path} 的 "setAside" 裡。`,
    ),
  )

/** It has only to differ from the others. A page on plain http has no `randomUUID`. */
const newTicket = (): string => [Date.now(), Math.random()].map((part) => part.toString(36)).join('-')

export function keptDraftHandlers(
  { report, windows, beforeClose }: TableServices,
  openDrafts: () => Promise<DraftsFile>,
): Handlers<typeof draftRoutes> {
  let opening: Promise<DraftsFile> | undefined
  const open = () => (opening ??= openDrafts())
  /** By ticket and then by draft, the last change taken. */
  const serials = new Map<string, Map<string, number>>()

  // A failed write was reported when it happened. Closing is its last chance.
  let isUnwritten = false
  beforeClose.push(async () => isUnwritten && (await open()).update((value) => value).catch(() => undefined))

  return {
    async 'drafts.open'() {
      const ticket = newTicket()
      serials.set(ticket, new Map())
      return { ticket, drafts: (await open()).value.drafts }
    },

    async 'drafts.keep'({ ticket, serial, key, draft, replacesUnreadable }) {
      const file = await open()
      const taken = serials.get(ticket)
      // A ticket from before the kiosk changed hands is unknown here, so staff and customers never swap drafts.
      if (!taken || serial < (taken.get(key) ?? 0)) return null
      // What a page wrote itself, it has seen.
      const keepOld = replacesUnreadable && !taken.has(key) && file.value.drafts[key] !== undefined
      const written = keepDraft(file, key, draft, keepOld)
      taken.set(key, serial)
      if (keepOld) report(setAside(file.path))
      windows.tellAll('drafts.changed', { ticket, key, draft })
      isUnwritten = true
      await written
      isUnwritten = false
      return null
    },
  }
}
