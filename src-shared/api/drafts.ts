import { z } from 'zod'
import { route } from './route'

/** A draft's name, such as `referee` or `entry:` and a game's id. */
const key = z
  .string()
  .max(400)
  .regex(/^[a-z]/)

export const draftRoutes = {
  /** All unfinished work, and the ticket under which this page may change it until the kiosk changes hands. */
  'drafts.open': route(z.object({})).returns<{ ticket: string; drafts: Record<string, unknown> }>(),
  /** Without a `draft`, discards it. `serial` counts a page's changes, since a browser may send them out of order. */
  'drafts.keep': route(
    z.object({
      ticket: z.string().max(100),
      serial: z.int(),
      key,
      draft: z.unknown().optional(),
      /** The screen could not use the draft that this one replaces, so that is set aside. */
      replacesUnreadable: z.boolean().optional(),
    }),
  ).returns(),
}

export interface DraftEvents {
  'drafts.changed': { ticket: string; key: string; draft?: unknown }
}
