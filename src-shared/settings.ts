import { z } from 'zod'
import { cardSetSchema } from './card-set'
import { optionsSchema } from './options'
import { ownScriptSchema } from './teach/own-script'
import { LANGUAGES } from './text'

export const SPEEDS = [0.5, 1, 2, 4] as const

/** What a window may change. */
export const preferencesSchema = z.object({
  /** Follows the system until it is chosen. */
  language: z.enum(LANGUAGES).optional(),
  speed: z.literal(SPEEDS).optional(),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const settingsSchema = z.looseObject({
  version: z.literal(1),
  ...preferencesSchema.shape,
  /** Where the games are, if not in the app's own folder. */
  libraryFolder: z.string().min(1).optional(),
  /** The store's own box, and the options that it plays by. */
  cards: cardSetSchema.optional(),
  options: optionsSchema.optional(),
  script: ownScriptSchema.optional(),
  /** The fields of an imported store file that this version does not know. They go out again with the next export. */
  storeFileExtras: z.record(z.string(), z.unknown()).optional(),
})
export type Settings = z.infer<typeof settingsSchema>
