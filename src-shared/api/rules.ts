import { z } from 'zod'
import type { CardSet } from '../card-set'
import { CLAUSE_IDS } from '../clauses'
import type { Options } from '../options'
import type { Example } from '../scene'
import { route } from './route'

const clauseSchema = z.object({ clause: z.enum(CLAUSE_IDS) })

export const rulesRoutes = {
  /** The cards and options that new games, lessons and the rulebook use. */
  'rules.house': route(z.object({})).returns<{ cards: CardSet; options: Options }>(),
  'rules.example': route(clauseSchema).returns<Example>(),
}
