import { z } from 'zod'
import { cardSetSchema, STAND_INS } from '../game/card-set'
import { DEFAULT_OPTIONS, optionsSchema } from '../game/options'
import type { Settings } from './settings'
import { OUR_SCRIPT, ownScriptSchema } from '../words/teach/own-script'

/** The limit of a store file, and of a card set. */
export const MAX_STORE_FILE_BYTES = 2 ** 20

/** The settings that a store file carries. */
export const storeSetupSchema = z.object({
  cards: cardSetSchema,
  options: optionsSchema,
  script: ownScriptSchema,
  storeFileExtras: z.record(z.string(), z.unknown()),
})

export type StoreSetup = z.infer<typeof storeSetupSchema>

export const setupOf = (settings: Settings): StoreSetup => ({
  cards: settings.cards ?? STAND_INS,
  options: settings.options ?? DEFAULT_OPTIONS,
  script: settings.script ?? OUR_SCRIPT,
  storeFileExtras: settings.storeFileExtras ?? {},
})
