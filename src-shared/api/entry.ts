import { z } from 'zod'
import type { CardSet } from '../game/card-set'
import type { ProblemData } from '../text/problem'
import { LAST_ROUND } from '../game/moves'
import type { Options } from '../game/options'
import { MAX_NODES } from '../record/record'
import { MAX_PLAYERS, type Player } from '../game/seats'
import {
  detailsSchema,
  gapSchema,
  sheetSchema,
  type Details,
  type Reading,
  type RoundSummary,
  type Sheet,
} from '../record/sheet'
import { gameIdSchema } from './games'
import { route } from './route'

export const MAX_PASTED = 200_000
export const MAX_ROUND_LINE = 1000
export const MAX_SCORE = 999

/** A game's main line as rounds, with one of them open. */
export interface EntryView {
  id: string
  details: Details & { options: Options }
  cards: CardSet
  rounds: RoundSummary[]
  /** The open round's index. One past the last, it is a round that has no card yet. */
  at: number
  sheet: Sheet
  reading: Reading
  /** The round before, while the open one is the newest and still lacks cards. */
  previous?: { sheet: Sheet; reading: Reading }
  /** The index of the open round's first moment, for the viewer. */
  moment: number
  entered: string[]
  /** The final scores as people remember them. */
  remembered?: number[]
  /** Whether the rounds themselves reach the end of the game. */
  playedOut: boolean
  winners?: number[]
  canUndo: boolean
  canRedo: boolean
  unsaved?: ProblemData
}

export type TextCheck = { problems: ProblemData[] } | { players: Player[]; rounds: number; warnings: ProblemData[] }

const game = z.object({ id: gameIdSchema })
const round = game.extend({ at: z.int().min(0).max(MAX_NODES) })
const pasted = z.object({ text: z.string().max(MAX_PASTED) })

export const entryRoutes = {
  'entry.start': route(z.object({ details: detailsSchema })).returns<{ id: string }>(),
  'entry.checkText': route(pasted).returns<TextCheck>(),
  'entry.paste': route(pasted).returns<{ id: string }>(),
  /** Opens a round by its index or its number, or else the place where the entry left off. A `sheet` is read, not stored. */
  'entry.view': route(
    round.partial({ at: true }).extend({ round: z.int().optional(), sheet: sheetSchema.optional() }),
  ).returns<EntryView>(),
  /** A seat's play is stored once it has both cards. The view's sheet is the one that was sent. */
  'entry.write': route(round.extend({ sheet: sheetSchema })).returns<EntryView>(),
  /** The sheet with the cards and choices of a typed line added. Nothing is stored. */
  'entry.readLine': route(round.extend({ sheet: sheetSchema, line: z.string().max(MAX_ROUND_LINE) })).returns<Sheet>(),
  /** Makes room for a round that the game lacks. It needs a `gap` unless it follows on from the one before. */
  'entry.add': route(
    game.extend({ round: z.int().min(1).max(LAST_ROUND), gap: gapSchema.optional() }),
  ).returns<EntryView>(),
  'entry.remove': route(round).returns<EntryView>(),
  /** Sets the remembered final scores, or with no `points` drops them. */
  'entry.result': route(
    round.extend({ points: z.array(z.int().min(-MAX_SCORE).max(MAX_SCORE)).max(MAX_PLAYERS).optional() }),
  ).returns<EntryView>(),
  'entry.details': route(round.extend({ details: detailsSchema })).returns<EntryView>(),
  /** Opens the round that changed. */
  'entry.history': route(round.extend({ go: z.enum(['undo', 'redo']) })).returns<EntryView>(),
}
