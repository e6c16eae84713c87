import { z } from 'zod'
import type { AnimalFace } from '../game/cards'
import type { Frame } from '../game/frame'
import type { AnswerMove, Question } from '../game/question'
import { HAND_SIZE, moveSchema } from '../game/moves'
import { heldSchema, type Held } from '../record/held'
import type { Decision, Grade, HandQuestion, Option, Reason, SeatReview, Standing } from '../record/review'
import { gameIdSchema, viewerSchema } from './games'
import { route } from './route'

/** What a hand holds after a play. */
export const CARDS_LEFT = HAND_SIZE - 2

export type GivenAnswer = Pick<Held, 'round' | 'seat' | 'card' | 'held'> & { face: AnimalFace }

/** A review as one viewer may see it. A seat sees only its own decisions and answers, and no luck: all tell of hands. */
export interface ReviewView {
  /** False while the grades are still coming in. */
  complete: boolean
  samples: number
  decisions: Decision[]
  /** By seat. */
  seats: Partial<SeatReview>[]
  standings: Standing[]
  /** An earlier judge made it. */
  outdated: boolean
  /** The most telling first. */
  questions: HandQuestion[]
  answers: GivenAnswer[]
  /** The grades have yet to follow the answers. */
  behind: boolean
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
const { round, seat, card, held } = heldSchema.shape

export const reviewRoutes = {
  /** The review under way, or else the one kept. `stale` says that the game has changed since its last. */
  'review.get': route(game.extend({ viewer: viewerSchema })).returns<{ review: ReviewView | null; stale: boolean }>(),
  /** Reviews the main line and keeps the result with the game. Cancel the call to stop it. */
  'review.run': route(game.extend({ deep: z.boolean().optional() })).returns(),
  /** Saves an answer to "Did you hold this?", or with no `held` takes it back. The grades follow by themselves. */
  'review.answer': route(game.extend({ round, seat, card, held: held.optional() })).returns(),
  /** Each card that a seat never played, and the round of its last play. */
  'review.unplayed': route(game.extend({ seat })).returns<{
    round: number
    cards: { name: string; face: AnimalFace }[]
  }>(),
  /** Saves which of those it had left in hand, as answers about that round. */
  'review.cardsLeft': route(game.extend({ seat, cards: z.array(card).max(CARDS_LEFT) })).returns(),
  /** Returns once the grades have followed the answers. An undo, or an edit from outside, leaves them behind until then. */
  'review.regrade': route(game).returns(),
  'review.detail': route(decision).returns<DecisionDetail>(),
  /** A decision's position again, as its seat saw it. */
  'review.retry': route(decision).returns<{ question: Question; frame: Frame }>(),
  'review.attempt': route(decision.extend({ move: moveSchema })).returns<Attempt>(),
}

export interface ReviewEvents {
  'review.progress': { id: string; done: number; total: number }
}
