import { z } from 'zod'
import { cardSetSchema, type CardSet } from '../game/card-set'
import type { Options } from '../game/options'
import { LAST_ROUND } from '../game/moves'
import { MAX_PLAYERS } from '../game/seats'
import {
  detailsSchema,
  sheetSchema,
  type Doubt,
  type Reading,
  type RoundResult,
  type RoundSummary,
} from '../record/sheet'
import { LANGUAGES, type Text } from '../text/text'
import type { Moment } from '../game/timeline'
import type { CardVerdict } from '../words/narration/verdicts'
import { gameIdSchema } from './games'
import type { Aside } from '../words/rulebook'
import { route } from './route'

/** A refereed game is a draft: nothing goes into the library until it is saved. */
export const refereedSchema = z.object({
  details: detailsSchema,
  /** Set once a card has been amended. Until then, the store's box. */
  cards: cardSetSchema.optional(),
  sheets: z.array(sheetSchema).min(1).max(LAST_ROUND),
})
export type Refereed = z.infer<typeof refereedSchema>

const disputeSchema = z
  .object({
    game: refereedSchema,
    at: z.int().min(0),
    /** The set of the last verdict. It stands in for the store's box, if that now lacks a card on the table. */
    lastCards: cardSetSchema.optional(),
    /** Where only the disputed cards are given: what about the table nobody has told us yet. */
    untold: z
      .array(z.enum(['players', 'leader']))
      .max(2)
      .optional(),
  })
  .refine(({ game, at }) => at < game.sheets.length)

export const refereeDraftSchema = disputeSchema.safeExtend({
  savedAs: gameIdSchema.optional(),
  /** The first round as it was with other numbers of players, so that a seat that comes back has its cards. */
  reseated: z.object({ details: detailsSchema, sheets: z.array(sheetSchema).max(MAX_PLAYERS) }).optional(),
})
export type RefereeDraft = z.infer<typeof refereeDraftSchema>

/** What the library has of a table: `none`, the `same`, an `earlier` state, or `other` cards that a save would replace. */
export type Standing = 'none' | 'same' | 'earlier' | 'other'

export interface Verdict {
  cards: CardSet
  options: Options
  reading: Reading
  moments: Moment[]
  /** By animal on the table. One that a doubt sways assumes the usual choices, as `reading` does. */
  cardVerdicts: CardVerdict[]
  /** What has to be asked first, in order. */
  doubts: Doubt[]
  /** Our own decisions that this round rests on. */
  rulings: Aside[]
  /** Each smallest change of options that would give another result. */
  alternatives: { options: Partial<Options>; result: RoundResult }[]
  rounds: RoundSummary[]
  winners?: number[]
  /** The store's box no longer fits, so `cards` are the request's `lastCards`. */
  boxChanged?: true
}

/** A game to carry to another device: as game text, which cannot hold what is `dropped`, and as a replay file. */
export interface CarriedGame {
  text: string
  dropped: Text[]
  file: { name: string; text: string }
}

export const refereeRoutes = {
  /** Resolves the sheet `at`, after those before it. */
  'referee.resolve': route(disputeSchema).returns<Verdict>(),
  'referee.export': route(z.object({ game: refereedSchema, language: z.enum(LANGUAGES) })).returns<CarriedGame>(),
  'referee.standing': route(z.object({ game: refereedSchema, id: gameIdSchema })).returns<Standing>(),
  /** With the `id` of an earlier save, brings that game up to date. */
  'referee.save': route(z.object({ game: refereedSchema, id: gameIdSchema.optional() })).returns<{ id: string }>(),
}
