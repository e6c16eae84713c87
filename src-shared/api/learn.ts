import { z } from 'zod'
import type { PictureName } from '../picture/art/pictures'
import { CLAUSE_IDS, type ClauseId } from '../game/clauses'
import type { Scene } from '../game/timeline'
import type { Text } from '../text/text'
import type { Answer, Exercise, Verdict } from './exercise'
import { route } from './route'

/** A clause is mastered after this many right first tries in a row. */
export const MASTERY_STREAK = 3

/** The final check has one whole round for each number of players. */
export const CHECK_ROUNDS = 4

/** The newcomer's path is asked for, and remembered, as the chapter of this id. Its lessons are its rounds. */
export const PATH = 'path'

export interface Mastery {
  /** `weak` has a recent miss; `learning` has none, and too short a streak. */
  level: 'new' | 'learning' | 'weak' | 'mastered'
  streak: number
  right: number
  tried: number
}

export interface ChapterSummary {
  id: string
  title: Text
  picture: PictureName
  /** Whether it is meant for somebody who has never played. */
  quickStart: boolean
  lessons: number
  /** The ids of the lessons that the learner has finished. */
  finished: string[]
}

/** Where the learner at the screen stands. */
export interface Overview {
  learners: { id: number; name: string }[]
  current: number
  path: ChapterSummary
  chapters: ChapterSummary[]
  /** The chapters that come after the rules. */
  strategy: ChapterSummary[]
  mastery: Record<ClauseId, Mastery>
  bestCheck?: number
}

/** The round of the newcomer's path that a page belongs to. */
export interface RoundHeading {
  number: number
  title: Text
  picture: PictureName
  /** The rules that it brings in. */
  tips: Text[]
}

export type Page = { round?: RoundHeading } & (
  | { kind: 'demonstration' | 'anatomy'; id: string; tell: Text; evidence?: Text; scene: Scene }
  | { kind: 'lesson'; id: string; exercise: Exercise; praise?: Text }
)

const name = z.string().max(200)
const clause = z.enum(CLAUSE_IDS)
const seed = z.int().min(0)
const learner = z.int().min(0)
const answers = z.array(z.array(name).max(60)).max(40)

/** Names a table with questions. The same task always gives the same table, so the app remembers none. */
export const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lesson'), chapter: name, lesson: name }),
  z.object({ kind: z.literal('drill'), clause, seed }),
  z.object({
    kind: z.literal('check'),
    seed,
    round: z
      .int()
      .min(0)
      .max(CHECK_ROUNDS - 1),
  }),
])
export type Task = z.infer<typeof taskSchema>

export interface Assignment<Of extends Task = Task> {
  task: Of
  exercise: Exercise
}

/** A table as some right answers left it. */
export interface Resumed extends Assignment {
  answers: Answer[]
  /** Present once no question is left. `exercise` is then the last one. */
  verdict?: Verdict
}

export const learnRoutes = {
  'learn.overview': route(z.object({})).returns<Overview>(),
  'learn.chapter': route(z.object({ id: name })).returns<Page[]>(),
  /** Without a clause, one is chosen that the learner needs, other than `previous`. */
  'learn.drill': route(z.object({ clause: clause.optional(), previous: clause.optional() })).returns<
    Assignment<Extract<Task, { kind: 'drill' }>>
  >(),
  'learn.check': route(z.object({})).returns<Assignment[]>(),
  'learn.finishCheck': route(z.object({ clean: z.int().min(0).max(CHECK_ROUNDS) })).returns(),
  /** Judges the last of `answers`, which follows the task's right answers so far. Only a `first` try can add to a streak. */
  'learn.answer': route(
    z.object({
      task: taskSchema,
      answers: answers.min(1),
      attempt: z.enum(['first', 'hinted', 'again']),
    }),
  ).returns<Verdict>(),
  /** Scores nothing. Answers that no longer fit, as after a change of the store's box, give the table from its start. */
  'learn.resume': route(z.object({ task: taskSchema, answers })).returns<Resumed>(),
  'learners.add': route(z.object({ name })).returns(),
  'learners.choose': route(z.object({ id: learner })).returns(),
  'learners.rename': route(z.object({ id: learner, name })).returns(),
  'learners.remove': route(z.object({ id: learner })).returns(),
}

export interface LearnEvents {
  'learn.changed': Overview
}
