import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Problem } from '@shared/text/problem'
import { MAX_FILE_BYTES } from '@shared/record/record'
import { settingsSchema, type Settings } from '@shared/settings/settings'
import { decodeText } from './decode'
import { parseJson } from '../formats/json'
import { StoredJson } from './stored-json'

export type SettingsFile = StoredJson<Settings>

const settingsPath = (home: string): string => join(home, 'settings.json')

export const openSettings = (home: string, report: (problem: Problem) => void): Promise<SettingsFile> =>
  StoredJson.open(settingsPath(home), settingsSchema, { version: 1 }, report)

/** Electron has to know this before anything can be awaited. */
export function prefersGpu(home: string): boolean {
  const path = settingsPath(home)
  try {
    if (statSync(path).size > MAX_FILE_BYTES) return true
    return (parseJson({ text: decodeText(readFileSync(path)) }) as Settings).gpu !== false
  } catch {
    // `openSettings` reports a damaged file.
    return true
  }
}
