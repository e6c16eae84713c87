import { z } from 'zod'
import { playersSchema } from '@shared/api/self-teach'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { LENGTHS } from '@shared/words/teach/scene-ids'
import { savedQuizSchema } from '../../../learn/quiz'

const clause = z.enum(CLAUSE_IDS)

/** One rehearsal: the teach, then the questions, then how it went. */
export const rehearsalSchema = z.object({
  stage: z.enum(['teach', 'questions', 'result']),
  players: playersSchema,
  length: z.enum(LENGTHS),
  /** The slide on show. */
  at: z.int().min(0),
  /** The slides that were told, and those for which the notes were asked. */
  told: z.int().min(0),
  peeked: z.array(z.int()),
  /** The questions to come, the open one first. */
  toAsk: z.array(clause),
  /** Whether each was answered at the first try, with no hint. */
  answered: z.array(z.object({ clause, clean: z.boolean() })),
  table: savedQuizSchema.optional(),
})
export type Rehearsal = z.infer<typeof rehearsalSchema>
