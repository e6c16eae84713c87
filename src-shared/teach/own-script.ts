import { z } from 'zod'
import { LANGUAGES } from '../text'

export const MAX_NOTE_CHARACTERS = 2000
const MAX_SCENES = 200

/** The staff's changes to the teach. Scene ids are plain strings, so that those of a later version survive a save. */
export const ownScriptSchema = z.looseObject({
  skipped: z.array(z.string().max(100)).max(MAX_SCENES).default([]),
  /** By scene and language, what to say in place of our words. */
  notes: z
    .record(z.string().max(100), z.partialRecord(z.enum(LANGUAGES), z.string().max(MAX_NOTE_CHARACTERS)))
    .default({}),
})
export type OwnScript = z.infer<typeof ownScriptSchema>

export const OUR_SCRIPT: OwnScript = { skipped: [], notes: {} }
