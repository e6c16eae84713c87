import { z } from 'zod'
import { cardSetSchema, type CardSet } from '../card-set'
import type { ClauseId } from '../clauses'
import type { Options } from '../options'
import { LAST_ROUND } from '../record'
import { detailsSchema, sheetSchema, type Reading, type RoundResult, type RoundSummary } from '../sheet'
import type { Text } from '../text'
import type { Moment } from '../timeline'
import { gameIdSchema } from './games'
import { route } from './route'

/** The window keeps a refereed game, so that nothing is stored until it is saved. */
const refereedSchema = z.object({
  details: detailsSchema,
  /** Set once a card has been amended. Until then, the store's box. */
  cards: cardSetSchema.optional(),
  sheets: z.array(sheetSchema).min(1).max(LAST_ROUND),
})
export type Refereed = z.infer<typeof refereedSchema>

export interface Ruling {
  clause: ClauseId
  text: Text
}

export interface Verdict {
  cards: CardSet
  options: Options
  reading: Reading
  moments: Moment[]
  /** Our own decisions that this round rests on. */
  rulings: Ruling[]
  /** Each smallest change of options that would give another result. */
  alternatives: { options: Partial<Options>; result: RoundResult }[]
  rounds: RoundSummary[]
  winners?: number[]
}

export const refereeRoutes = {
  /** Resolves the sheet `at`, after those before it. */
  'referee.resolve': route(
    z.object({ game: refereedSchema, at: z.int().min(0) }).refine(({ game, at }) => at < game.sheets.length),
  ).returns<Verdict>(),
  /** With the `id` of an earlier save, brings that game up to date. */
  'referee.save': route(z.object({ game: refereedSchema, id: gameIdSchema.optional() })).returns<{ id: string }>(),
}
