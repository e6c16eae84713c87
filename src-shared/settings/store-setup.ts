import { z } from 'zod'
import { cardSetSchema, STAND_INS } from '../game/card-set'
import { DEFAULT_OPTIONS, optionsSchema } from '../game/options'
import { houseNotesSchema } from '../words/rulebook/house-notes'
import { OUR_SCRIPT, ownScriptSchema } from '../words/teach/own-script'
import { cardNamesSchema } from './card-names'

/** The limit of a store file, and of a card set. */
export const MAX_STORE_FILE_BYTES = 2 ** 20

/** The settings that a store file carries. The kiosk and the pocket edition are given all of them. */
export const storeSetupSchema = z.object({
  /** The store's own box, and the options that it plays by. */
  cards: cardSetSchema,
  options: optionsSchema,
  script: ownScriptSchema,
  cardNames: cardNamesSchema,
  houseNotes: houseNotesSchema,
  /** By option, the value that the staff found in their rulebook, or null where it does not say. */
  confirmedOptions: z.record(z.string().max(100), z.string().max(100).nullable()),
  /** The fields of an imported store file that this version does not know. They go out again with the next export. */
  storeFileExtras: z.record(z.string(), z.unknown()),
})

export type StoreSetup = z.infer<typeof storeSetupSchema>

/** The whole set-up. It is itself a valid part of the settings. */
export const setupOf = (settings: Partial<StoreSetup> & { version?: number }): StoreSetup => ({
  cards: settings.cards ?? STAND_INS,
  options: settings.options ?? DEFAULT_OPTIONS,
  script: settings.script ?? OUR_SCRIPT,
  cardNames: settings.cardNames ?? {},
  houseNotes: settings.houseNotes ?? {},
  confirmedOptions: settings.confirmedOptions ?? {},
  storeFileExtras: settings.storeFileExtras ?? {},
})

/** The fields that an earlier release does not know. It plays the same without them, and keeps them among its extras. */
export const OWN_WORDS = ['cardNames', 'houseNotes', 'confirmedOptions'] as const

/** Puts to use what an earlier release imported and could only keep. */
export function withExtrasAdopted<Held extends Partial<StoreSetup>>(settings: Held): Held {
  return OWN_WORDS.reduce((held, field) => {
    const { [field]: kept, ...storeFileExtras } = held.storeFileExtras ?? {}
    const { data } = storeSetupSchema.shape[field].safeParse(kept)
    return data && !held[field] ? { ...held, [field]: data, storeFileExtras } : held
  }, settings)
}
