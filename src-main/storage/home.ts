import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import { Problem } from '@shared/text/problem'
import { LANGUAGES, say } from '@shared/text/text'
import { MAX_FILE_BYTES } from '@shared/record/record'
import { settingsSchema, type Settings } from '@shared/settings/settings'
import { gameIdSchema } from '@shared/api/games'
import { parseJson } from '../formats/json'
import { decodeText } from './decode'
import { DRAFTS, type DraftsFile } from './drafts'
import { openKept, StoredJson } from './stored-json'

function usualHome({ env, platform } = process): string {
  if (platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Jungle Brunch')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Jungle Brunch')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'jungle-brunch')
}

/** Makes and gives the folder where the app keeps its data. Both hosts use the same, so they show the same games. */
export function openHome(chosen = process.env.JUNGLE_BRUNCH_HOME): string {
  const home = chosen ? resolve(chosen) : usualHome()
  if (chosen && !existsSync(dirname(home))) {
    throw new Problem(
      'home-missing',
      say(
        `JUNGLE_BRUNCH_HOME names ${home}, but ${dirname(home)} is missing. Plug its drive back in, or make that folder.`,
        `JUNGLE_BRUNCH_HOME 指定的是 ${home}，但找不到 ${dirname(home)}。請接回它所在的磁碟，或先建立那個資料夾。`,
      ),
    )
  }
  try {
    mkdirSync(home, { recursive: true })
  } catch {
    // A home that cannot be made is reported by the first save.
  }
  return home
}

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

export const MAX_RECENT_GAMES = 10

const dialogKind = z.enum(['open', 'save', 'folder'])
export type DialogKind = z.infer<typeof dialogKind>

const windowSchema = z.looseObject({
  version: z.literal(1),
  /** As it is when neither maximised nor full screen. */
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }).optional(),
  maximised: z.boolean().optional(),
  /** Where each kind of dialog was last used. */
  folders: z.partialRecord(dialogKind, z.string()).optional(),
  /** The games last opened, latest first. */
  recent: z.array(z.looseObject({ id: gameIdSchema, title: z.record(z.enum(LANGUAGES), z.string()) })).optional(),
})

export type WindowFile = StoredJson<z.infer<typeof windowSchema>>

/** What the desktop window remembers between runs. */
export const openWindowFile = (home: string, report: (problem: Problem) => void): Promise<WindowFile> =>
  StoredJson.open(join(home, 'window.json'), windowSchema, { version: 1 }, report)

export { keepDraft } from './drafts'

export const openDraftsFile = (home: string, report: (problem: Problem) => void): Promise<DraftsFile> =>
  openKept(home, DRAFTS, report)

const practiceFileSchema = z.looseObject({
  version: z.literal(1),
  coach: z.boolean().default(true),
  /** The games to offer to go on with, the latest first. The library is too large to search for them. */
  unfinished: z.array(gameIdSchema).default([]),
  /** Checked when it is used, since a later version may have other bots. */
  lastSetup: z.unknown().optional(),
})

export type PracticeFile = StoredJson<z.infer<typeof practiceFileSchema>>

/** What practice games remember between them. The games themselves are in the library. */
export const openPracticeFile = (home: string, report: (problem: Problem) => void): Promise<PracticeFile> =>
  StoredJson.open(join(home, 'practice.json'), practiceFileSchema, { version: 1, coach: true, unfinished: [] }, report)
