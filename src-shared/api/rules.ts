import { z } from 'zod'
import type { CardSet } from '../game/card-set'
import { CLAUSE_IDS } from '../game/clauses'
import type { Options } from '../game/options'
import type { Example } from '../game/timeline'
import type { Step } from '../game/steps'
import type { GameSummary } from './games'
import { route } from './route'

export interface GameWithClause extends Pick<GameSummary, 'id' | 'title' | 'date' | 'players'> {
  /** The first time in each round, by the index of its moment. */
  places: { round: number; at: number; step: Step }[]
}

export interface ClauseUses {
  /** How many of the library's games the clause applied in. */
  total: number
  /** The latest few: first those in which the learner at the screen played. */
  games: GameWithClause[]
}

const clauseSchema = z.object({ clause: z.enum(CLAUSE_IDS) })

export const rulesRoutes = {
  /** The cards and options that new games, lessons and the rulebook use. */
  'rules.house': route(z.object({})).returns<{ cards: CardSet; options: Options }>(),
  'rules.example': route(clauseSchema).returns<Example>(),
  'rules.uses': route(clauseSchema).returns<ClauseUses>(),
}
