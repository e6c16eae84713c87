import { z } from 'zod'
import type { AnimalFace } from '../game/cards'
import type { Frame } from '../game/frame'
import type { AnswerMove, Question } from '../game/question'
import { moveSchema } from '../game/moves'
import type { Decision, Grade, Option, Reason, SeatReview, Standing } from '../record/review'
import { gameIdSchema, viewerSchema } from './games'
import { route } from './route'

/** A review as one viewer may see it. A seat sees only its own decisions, and no luck: both tell of other hands. */
export interface ReviewView {
  /** False while the grades are still coming in. */
  complete: boolean
  samples: number
  decisions: Decision[]
  /** By seat. */
  seats: Partial<SeatReview>[]
  standings: Standing[]
}

/** The round of a play as it really lay. */
export interface Hindsight {
  /** The rivals' cards that could not be seen at the time. */
  unseen: { seat: number; cards: AnimalFace[] }[]
  /** By option: what it would have brought against those very cards, with default choices. */
  outcomes: { points: number; reasons: Reason[] }[]
}

export interface DecisionDetail {
  /** By option: the move that plays it. */
  moves: AnswerMove[]
  hindsight?: Hindsight
}

export interface Attempt {
  grade: Grade
  option: Option
}

const game = z.object({ id: gameIdSchema })
const decision = game.extend({ node: z.int() })

export const reviewRoutes = {
  /** The review under way, or else the one kept. `stale` says that the game has changed since its last. */
  'review.get': route(game.extend({ viewer: viewerSchema })).returns<{ review: ReviewView | null; stale: boolean }>(),
  /** Reviews the main line and keeps the result with the game. Cancel the call to stop it. */
  'review.run': route(game.extend({ deep: z.boolean().optional() })).returns(),
  'review.detail': route(decision).returns<DecisionDetail>(),
  /** A decision's position again, as its seat saw it. */
  'review.retry': route(decision).returns<{ question: Question; frame: Frame }>(),
  'review.attempt': route(decision.extend({ move: moveSchema })).returns<Attempt>(),
}

export interface ReviewEvents {
  'review.progress': { id: string; done: number; total: number }
}
