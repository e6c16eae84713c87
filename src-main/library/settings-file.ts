import { join } from 'node:path'
import type { Problem } from '@shared/problem'
import { settingsSchema, type Settings } from '@shared/settings'
import { StoredJson } from './stored-json'

export type SettingsFile = StoredJson<Settings>

export const openSettings = (home: string, report: (problem: Problem) => void): Promise<SettingsFile> =>
  StoredJson.open(join(home, 'settings.json'), settingsSchema, { version: 1 }, report)
