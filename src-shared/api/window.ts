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
  problem: ProblemData
  menu: MenuCommand
  /** The path of a screen. */
  'menu.go': string
  download: { name: string; base64: string }
}
