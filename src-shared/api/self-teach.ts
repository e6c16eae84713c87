import { z } from 'zod'
import type { ClauseId } from '../game/clauses'
import { bySeat, seat } from '../game/moves'
import { MAX_PLAYERS, MIN_PLAYERS } from '../game/seats'
import type { PictureName } from '../picture/art/pictures'
import type { Part } from '../words/teach/pacing'
import { LENGTHS } from '../words/teach/scene-ids'
import type { Slide } from '../words/teach/talk'
import { LANGUAGES, type Text } from '../text/text'
import { route } from './route'

export const MAX_SCORE = 9999
export const MAX_FOOD_CARDS = 99

export const playersSchema = z.int().min(MIN_PLAYERS).max(MAX_PLAYERS)
export const languagesSchema = z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length)

export const tallySchema = z.object({
  points: z.int().min(-MAX_SCORE).max(MAX_SCORE),
  cards: z.int().min(0).max(MAX_FOOD_CARDS).optional(),
})
export type Tally = z.infer<typeof tallySchema>

export interface Standings {
  /** The seats with the most points. */
  level: number[]
  /** Absent while a tie waits for the count of the food cards. */
  winners?: number[]
}

export interface ChecklistStep {
  title: Text
  picture: PictureName
  clauses: ClauseId[]
}

/** The teach that runs itself, the companion and the rehearsal. Their places are drafts, so these keep nothing. */
export const selfTeachRoutes = {
  'teach.parts': route(z.object({ players: playersSchema, languages: languagesSchema })).returns<Part[]>(),
  'teach.slides': route(z.object({ players: playersSchema, length: z.enum(LENGTHS) })).returns<Slide[]>(),
  'teach.checklist': route(z.object({ players: playersSchema })).returns<ChecklistStep[]>(),
  'teach.nextLeader': route(
    z
      .object({ players: playersSchema, leader: seat, forager: seat.optional() })
      .refine(({ players, leader, forager = 0 }) => leader < players && forager < players),
  ).returns<number>(),
  'teach.standings': route(z.object({ tallies: bySeat(tallySchema) })).returns<Standings>(),
}
