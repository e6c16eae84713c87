import { z } from 'zod'
import { choiceSchema, THEMES, type Theme } from '../record/review'

export const EASIEST = 1
export const HARDEST = 5

/** A puzzle has one idea, which `small-edges` is not. The lead alone is hardly ever worth a mistake. */
export const PUZZLE_THEMES: readonly Theme[] = THEMES.filter((it) => it !== 'small-edges' && it !== 'turn-order')

/** A position in which one idea is clearly better than the tempting choice. */
export const puzzleSchema = z.object({
  /** Game text, which names no card that the seat cannot see. */
  text: z.string(),
  /** Every choice that is good enough, the best first. */
  solutions: z.array(choiceSchema),
  tempting: choiceSchema,
  /** What is wrong with the tempting choice. */
  theme: z.enum(THEMES),
  difficulty: z.int().min(EASIEST).max(HARDEST),
  /** The learner's own game in which the tempting choice was made, and whether the hand had to be inferred. */
  from: z.object({ game: z.string(), inferred: z.boolean() }).optional(),
})
export type Puzzle = z.infer<typeof puzzleSchema>

export const puzzleProgressSchema = z.looseObject({
  /** The difficulty that suits the learner, between whole steps. */
  level: z.number().min(EASIEST).max(HARDEST).default(EASIEST),
  tried: z.int().min(0).default(0),
  /** At the first try, with no hint. */
  solved: z.int().min(0).default(0),
  /** The puzzle on show, until its first try. */
  waiting: puzzleSchema.optional(),
  /** Each comes back once `tried` has reached `due`. `mended` is set once it has been solved on a return. */
  missed: z.array(z.object({ puzzle: puzzleSchema, due: z.int(), mended: z.boolean().optional() })).default([]),
  /** The ids of the puzzles that have been set from the learner's own games. */
  own: z.array(z.string()).default([]),
})
export type PuzzleProgress = z.infer<typeof puzzleProgressSchema>
