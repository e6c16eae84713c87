import { z } from 'zod'
import { LANGUAGES, say } from '../text/text'
import { storeSetupSchema, withExtrasAdopted } from './store-setup'

export const SPEEDS = [0.5, 1, 2, 4] as const

export const THEMES = ['system', 'light', 'dark'] as const
export const THEME_NAMES = { system: say('System', '跟隨系統'), light: say('Light', '淺色'), dark: say('Dark', '深色') }

const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

/** The next zoom up or down, as far as they go. */
export const zoomedBy = (zoom: number, by: 1 | -1): number =>
  (by > 0 ? ZOOMS : [...ZOOMS].reverse()).find((next) => (next - zoom) * by > 0) ?? zoom

/** What a window may change. */
export const preferencesSchema = z.object({
  /** Follows the system until it is chosen. */
  language: z.enum(LANGUAGES).optional(),
  /** What the customers read in a teach and at the kiosk, the main one first. Follows `language` until it is chosen. */
  customerLanguages: z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length).optional(),
  speed: z.literal(SPEEDS).optional(),
  theme: z.enum(THEMES).optional(),
  zoom: z
    .number()
    .min(Math.min(...ZOOMS))
    .max(Math.max(...ZOOMS))
    .optional(),
  sounds: z.boolean().optional(),
  /** Read once, as the desktop app starts. */
  gpu: z.boolean().optional(),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const settingsSchema = z
  .looseObject({
    version: z.literal(1),
    ...preferencesSchema.shape,
    /** Where the games are, if not in the app's own folder. */
    libraryFolder: z.string().min(1).optional(),
    ...storeSetupSchema.partial().shape,
  })
  .overwrite(withExtrasAdopted)
export type Settings = z.infer<typeof settingsSchema>
