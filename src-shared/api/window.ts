import { z } from 'zod'
import type { ProblemData } from '../problem'
import { preferencesSchema, type Settings } from '../settings'
import type { Language } from '../text'
import { route } from './route'

export interface Start {
  version: string
  settings: Settings
  systemLanguage: Language
  /** False in a browser, where the page picks and downloads files by itself. */
  nativePickers: boolean
}

export const windowRoutes = {
  /** A window's first call. Events that were waiting for a window follow it. */
  'window.start': route(z.object({})).returns<Start>(),
  'settings.change': route(preferencesSchema).returns<Settings>(),
}

export type MenuCommand = 'open' | 'help' | 'about'

export interface WindowEvents {
  'settings.changed': Settings
  problem: ProblemData
  menu: MenuCommand
  download: { name: string; base64: string }
}
