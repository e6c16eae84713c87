import { join } from 'node:path'
import { z } from 'zod'
import { gameIdSchema } from '@shared/api/games'
import type { Problem } from '@shared/text/problem'
import { LANGUAGES } from '@shared/text/text'
import { StoredJson } from './stored-json'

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
