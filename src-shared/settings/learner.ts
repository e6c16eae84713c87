import { z } from 'zod'
import { say, verbatim, type Text } from '../text/text'
import { puzzleProgressSchema } from './puzzles'

export const MAX_LEARNER_NAME = 30
export const MAX_LEARNERS = 200

/** The learner who has no name. There is always one, so nobody has to type before starting. */
export const GUEST = 0

// Lesson and clause ids are plain strings here, so that progress from a later version survives a save.

const scoreSchema = z.looseObject({
  right: z.int().min(0),
  tried: z.int().min(0),
  /** The latest drills, oldest first: true where the first try was right. */
  recent: z.array(z.boolean()),
})

export const learnerSchema = z.looseObject({
  id: z.int().min(GUEST),
  name: z.string(),
  /** The lessons finished, as `chapter/lesson`. */
  lessons: z.array(z.string()).default([]),
  scores: z.record(z.string(), scoreSchema).default({}),
  /** The clauses at which the coach of practice games has already paused, or that a finished chapter taught; and its tips. */
  coached: z.array(z.string()).default([]),
  /** How far each author’s question has got, by a digest of it. The latest comes last. */
  questions: z.record(z.string(), z.string()).optional(),
  /** The most rounds of the final check that were resolved without a slip. */
  bestCheck: z.int().min(0).optional(),
  puzzles: puzzleProgressSchema.optional(),
})
export type Learner = z.infer<typeof learnerSchema>

export const newLearner = (id: number, name = ''): Learner => learnerSchema.parse({ id, name })

export const learnerWords = ({ id, name }: Pick<Learner, 'id' | 'name'>): Text =>
  id === GUEST ? say('Guest', '訪客') : verbatim(name)
