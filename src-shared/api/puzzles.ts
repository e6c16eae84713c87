import { z } from 'zod'
import type { AnimalFace } from '../game/cards'
import type { Frame } from '../game/frame'
import { moveSchema } from '../game/moves'
import type { Options } from '../game/options'
import type { Question } from '../game/question'
import type { Player } from '../game/seats'
import type { Moment } from '../game/timeline'
import { THEMES, type Decision, type Grade, type Idea, type Option } from '../record/review'
import type { Puzzle } from '../settings/puzzles'
import { route } from './route'

export interface PuzzleScore {
  level: number
  tried: number
  solved: number
  /** How many missed puzzles will come back. */
  missed: number
}

/** A puzzle as its seat sees it. */
export interface PuzzleView extends Pick<Puzzle, 'text' | 'theme' | 'difficulty' | 'from'> {
  id: string
  players: Player[]
  options: Options
  question: Question
  frame: Frame
  /** By seat: the cards played in earlier rounds or, once those are the more, the cards that it has yet to show. */
  count: { of: 'spent' | 'unseen'; seats: AnimalFace[][] }
  /** For a hint: the cards in the hand of a kind that every solution lays. */
  keyCards: string[]
  /** It was missed before. */
  isBack: boolean
}

export interface JudgedOption {
  option: Option
  grade: Grade
  /** What is wrong with it. */
  idea?: Idea
}

/** What came of an answer. */
export interface Feedback {
  passed: boolean
  about: Pick<Decision, 'kind' | 'by' | 'seat'>
  answer: JudgedOption
  /** These are given once the puzzle is solved. `best` is left out where it is the answer. */
  tempting?: JudgedOption
  best?: JudgedOption
  /** The rest of the round, on one likely deal. */
  moments: Moment[]
}

export const puzzleRoutes = {
  'puzzles.score': route(z.object({})).returns<PuzzleScore>(),
  /**
   * The puzzle that waits for its first try, or else another. Null if a search for one has found none.
   * `player` is a key in the library: that player's mistakes come first, and in place of the learner's.
   */
  'puzzles.next': route(
    z.object({ theme: z.enum(THEMES).optional(), player: z.string().optional(), skip: z.boolean().optional() }),
  ).returns<PuzzleView | null>(),
  /** With no `move` it gives the solution. Only the first call for a puzzle is scored. */
  'puzzles.answer': route(
    z.object({ id: z.string().max(100), move: moveSchema.optional(), hinted: z.boolean().optional() }),
  ).returns<Feedback>(),
}
