import { z } from 'zod'
import type { AnimalFace } from '../game/cards'
import type { Frame } from '../game/frame'
import type { Options } from '../game/options'
import type { AnswerMove, Question } from '../game/question'
import type { Player } from '../game/seats'
import { answerMoveSchema, authorQuestionSchema, type AuthorQuestion } from '../record/author-questions'
import type { Text } from '../text/text'
import { gameIdSchema, viewerSchema } from './games'
import { route } from './route'

/** How far a learner has got with a question: right at the first try and unaided, right later, or shown the answer. */
export const RESULTS = ['first', 'solved', 'shown'] as const
export type Result = (typeof RESULTS)[number]

export const isSolved = (result?: Result): boolean => result === 'first' || result === 'solved'

/** A decision as its author marks it. */
export interface QuestionForm {
  /** The node that holds its question, or will. */
  node: number
  round: number
  question: Question
  /** What the game went on with, if it did. */
  played?: AnswerMove
  kept?: AuthorQuestion
}

export interface ListedQuestion {
  node: number
  round: number
  seat: number
  prompt?: string
  /** The index of the last moment before it. Missing once the game has changed so that it cannot be asked. */
  at?: number
}

/** A question as its seat sees it, without its answers. */
export interface PosedQuestion extends Pick<AuthorQuestion, 'prompt' | 'hint'> {
  node: number
  /** The node after which it is asked, and the index of the last moment before it. */
  after: number
  at: number
  question: Question
  frame: Frame
  /** By seat, the cards known to have been played in earlier rounds. */
  spent: AnimalFace[][]
  isWhatIf: boolean
  /** Of the learner at the screen. */
  result?: Result
}

export interface SharedLesson {
  title: Text
  /** The author's notes on the whole game. */
  introduction: string[]
  players: Player[]
  options: Options
  questions: PosedQuestion[]
}

/** `answers` are given once the question is over. */
export interface Feedback {
  isRight: boolean
  words?: string
  answers: AnswerMove[]
  result?: Result
}

const game = z.object({ id: gameIdSchema })
const question = game.extend({ node: z.int() })

export const questionRoutes = {
  /** In the order of play. A seat is told only of its own. */
  'questions.list': route(game.extend({ viewer: viewerSchema })).returns<ListedQuestion[]>(),
  /** For the decision on show at the moment `at` of a line, or for the question on a `node`. */
  'questions.form': route(
    game.extend({ viewer: viewerSchema, at: z.int().min(0), through: z.int().optional(), node: z.int().optional() }),
  ).returns<QuestionForm>(),
  /** The answers that the analysis does not call a fault. */
  'questions.good': route(question).returns<AnswerMove[]>(),
  /** With no `question`, removes it. */
  'questions.set': route(question.extend({ question: authorQuestionSchema.optional() })).returns(),

  /** The library's games that have questions, with how many the learner at the screen has got right. */
  'questions.lessons': route(z.object({})).returns<{ id: string; title: Text; count: number; solved: number }[]>(),
  'questions.lesson': route(game).returns<SharedLesson>(),
  /** With no `move` it gives the solution. `helped` says that a hint or a wrong answer came first. */
  'questions.answer': route(
    question.extend({ move: answerMoveSchema.optional(), helped: z.boolean() }),
  ).returns<Feedback>(),
}
