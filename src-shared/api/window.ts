import { z } from 'zod'
import type { ProblemData } from '../text/problem'
import { preferencesSchema, type Settings } from '../settings/settings'
import type { Language, Text } from '../text/text'
import { route } from './route'

export interface Start {
  version: string
  settings: Settings
  systemLanguage: Language
  /** False in a browser, where the page picks and downloads files by itself. */
  nativePickers: boolean
  greeting?: Text
}

export const windowRoutes = {
  /** A window's first call. Events that were waiting for a window follow it. */
  'window.start': route(z.object({})).returns<Start>(),
  'settings.change': route(preferencesSchema).returns<Settings>(),
  'log.show': route(z.object({})).returns(),
}

export type MenuCommand = 'open' | 'undo' | 'redo' | 'settings' | 'help' | 'about'

export interface WindowEvents {
  'settings.changed': Settings
  'drafts.changed': { ticket: string; key: string; draft?: unknown }
  problem: ProblemData
  menu: MenuCommand
  /** The path of a screen. */
  'menu.go': string
  download: { name: string; base64: string }
}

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
