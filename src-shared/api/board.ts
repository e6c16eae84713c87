import { z } from 'zod'
import { BOT_NAMES } from '../game/bots'
import type { CardSet } from '../game/card-set'
import type { Frame } from '../game/frame'
import type { Options } from '../game/options'
import type { AnswerMove, Question } from '../game/question'
import type { Moment } from '../game/timeline'
import type { Analysis } from '../record/analysis'
import { boardSchema, type Board } from '../record/board'
import type { Reading } from '../record/sheet'
import type { ProblemData } from '../text/problem'
import { LANGUAGES, type Text } from '../text/text'
import { MAX_PASTED } from './entry'
import { gameIdSchema, viewerSchema } from './games'
import { refereedSchema } from './referee'
import { route } from './route'

/** The deals of each pass. The first is for figures at once, and each later one replaces them. */
export const PASSES = [16, 400, 4000] as const

/** Where a board can come from. */
export const boardSourceSchema = z.union([
  z.object({ text: z.string().max(MAX_PASTED) }),
  /** The moment `at` on a line of a game, with only the cards that its viewer knows. `after` names the very decision. */
  z.object({
    id: gameIdSchema,
    through: z.int().optional(),
    after: z.int().optional(),
    at: z.int().min(0),
    viewer: viewerSchema,
  }),
  z.object({ refereed: refereedSchema, at: z.int().min(0) }),
  /** A table that may have every card laid, or only those that matter. */
  z.object({ table: boardSchema }),
])
export type BoardSource = z.input<typeof boardSourceSchema>

export interface BoardView {
  cards: CardSet
  options: Options
  reading: Reading
  /** The board as game text. */
  text: string
  /** As the seat to act knows it, or with every card open. */
  frame: Frame
  question?: Question
  /** Once the round is over: its steps from the reveal. */
  moments: Moment[]
  /** Why the position cannot happen. */
  fault?: Text
  /** Why there is no question. */
  idle?: Text
  warnings: Text[]
}

/** `moves` are those of the analysis's options. */
export type BoardAnalysis = Analysis & { moves: AnswerMove[] }

const board = z.object({ board: boardSchema })
const seen = board.extend({ open: z.boolean() })

export const boardRoutes = {
  'board.open': route(boardSourceSchema).returns<{ board: Board; warnings: ProblemData[] }>(),
  'board.view': route(seen.extend({ language: z.enum(LANGUAGES) })).returns<BoardView>(),
  'board.analyse': route(seen.extend({ pass: z.int().min(0).lt(PASSES.length) })).returns<BoardAnalysis>(),
  'board.save': route(board).returns<{ id: string }>(),
  /** Starts a practice game in which a person has the seat to act. The cards that are not known are dealt. */
  'board.playOn': route(seen.extend({ bot: z.enum(BOT_NAMES), seed: z.int().optional() })).returns<{ id: string }>(),
}
