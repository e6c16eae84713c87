import { z } from 'zod'
import { MAX_PLAYERS } from '../game/seats'
import { LANGUAGES, type Text } from '../text/text'
import { gameIdSchema } from './games'
import { route } from './route'

export const EXPORT_FORMAT_NAMES = ['text', 'jbrunch', 'html'] as const
export type ExportFormatName = (typeof EXPORT_FORMAT_NAMES)[number]

/** What an export keeps back. By default, nothing. */
const privacySchema = z.object({
  /** Only what this seat could see. */
  seat: z.int().min(0).lt(MAX_PLAYERS).optional(),
  anonymous: z.boolean().optional(),
  notes: z.boolean().optional(),
})
export type Privacy = z.infer<typeof privacySchema>

const game = z.object({ id: gameIdSchema, language: z.enum(LANGUAGES), privacy: privacySchema.default({}) })
/** A page or a picture shows the line through this node. */
const line = game.extend({ through: z.int().optional() })
/** Game text is of the main line, unless it is asked for `asShown`. */
const textLine = line.extend({ asShown: z.boolean().optional() })

/** A whole HTML document, for the window to print or draw, and a file name without its extension. */
export interface SharedPage {
  name: string
  html: string
}

export const PICTURE_WIDTH = 1080

const MAX_PRINT_CHARACTERS = 24 * 2 ** 20

/** What the save dialog suggests. It can never be a path. */
const fileName = (extension: string) =>
  z
    .string()
    .max(255)
    .regex(new RegExp(`^[^/\\\\\\0]+\\.${extension}$`))
const content = z.string().max(MAX_PRINT_CHARACTERS)

export const shareRoutes = {
  /** Only where the host has native pickers. The page is printed with no scripts, files or network. */
  'print.pdf': route(z.object({ name: fileName('pdf'), html: content })).returns<{ saved: boolean }>(),
  'print.png': route(z.object({ name: fileName('png'), base64: content })).returns<{ saved: boolean }>(),
  'games.export': route(textLine.extend({ format: z.enum(EXPORT_FORMAT_NAMES) })).returns<{
    saved: boolean
    dropped: Text[]
  }>(),
  'share.text': route(textLine).returns<{ text: string; dropped: Text[] }>(),
  /** The user's own words as a page or a replay file would hold them, for checking, and what a branch says of itself. */
  'share.words': route(line.extend({ format: z.enum(['html', 'jbrunch']) })).returns<{
    words: string[]
    branch?: Text
  }>(),
  'share.report': route(line).returns<SharedPage>(),
  /** The moment with the index `at`, or its whole round. */
  'share.picture': route(line.extend({ at: z.int().min(0), scope: z.enum(['step', 'round']) })).returns<SharedPage>(),
}
