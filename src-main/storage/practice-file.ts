import { join } from 'node:path'
import { z } from 'zod'
import { gameIdSchema } from '@shared/api/games'
import type { Problem } from '@shared/text/problem'
import { StoredJson } from './stored-json'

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
