import { z } from 'zod'
import { isChoice, moveSchema } from '../game/moves'
import type { AnswerMove } from '../game/question'
import { Problem } from '../text/problem'
import { say } from '../text/text'
import type { GameRecord, Note } from './record'

// A question is kept in a note on the node after which it is asked, so it goes wherever that node's notes go.
// The note's schema leaves it out: a file whose `question` is something else still opens, and keeps it.

export const MAX_QUESTIONS = 100
export const MAX_QUESTION_CHARACTERS = 2000
/** More than every play from a whole unplayed deck. */
const MAX_ANSWERS = 500

export const QUESTION_WORDS = ['prompt', 'hint', 'right', 'wrong'] as const

export const answerMoveSchema = moveSchema.refine(
  (move) => move.kind === 'play' || isChoice(move),
) as unknown as z.ZodType<AnswerMove, AnswerMove>

const words = z.string().max(MAX_QUESTION_CHARACTERS).optional()

/** A decision that a game's author has marked for others to try. */
export const authorQuestionSchema = z.object({
  /** With the answers, it finds the decision again after a correction of the game. */
  round: z.int(),
  /** Those that count as right. */
  answers: z.array(answerMoveSchema).min(1).max(MAX_ANSWERS),
  prompt: words,
  hint: words,
  right: words,
  wrong: words,
})
export type AuthorQuestion = z.infer<typeof authorQuestionSchema>

export const questionIn = ({ question }: Note): AuthorQuestion | undefined =>
  question === undefined ? undefined : authorQuestionSchema.safeParse(question).data

export const questionNotes = ({ notes }: GameRecord): Note[] => notes.filter(questionIn)

export const seatAsked = ({ answers: [move] }: AuthorQuestion): number =>
  move.kind === 'play' ? move.seat : move.by.seat

export const wordsOfQuestion = (question?: AuthorQuestion): string[] =>
  QUESTION_WORDS.flatMap((name) => question?.[name] || [])

/** The note with another question, or none. A note that held nothing else goes with it. */
function holding({ question: old, ...note }: Note, question?: AuthorQuestion): Note[] {
  if (question) return [{ ...note, question }]
  return Object.keys(note).some((name) => name !== 'scope' && name !== 'at') ? [note] : []
}

/** Changes every question, and drops those for which `change` gives none. */
export const mapQuestions = (
  notes: readonly Note[],
  change: (question: AuthorQuestion) => AuthorQuestion | undefined,
) =>
  notes.flatMap((note) => {
    const question = questionIn(note)
    return question ? holding(note, change(question)) : [note]
  })

/** The fields of a stored question that a later version added. */
const addedTo = (note: Note) =>
  Object.fromEntries(Object.entries(note.question as object).filter(([name]) => !(name in authorQuestionSchema.shape)))

/** Puts a question on a node, in place of any that is there. With none, removes that one. */
export function withQuestion(record: GameRecord, node: number, question?: AuthorQuestion): GameRecord {
  const kept = questionNotes(record)
  const old = kept.find(({ at }) => at.node === node)
  if (old) {
    const changed = holding(old, question && { ...addedTo(old), ...question })
    return { ...record, notes: record.notes.flatMap((note) => (note === old ? changed : [note])) }
  }
  if (question && kept.length >= MAX_QUESTIONS) {
    const why = say(`A game can hold at most ${MAX_QUESTIONS} questions.`, `一場牌局最多只能出 ${MAX_QUESTIONS} 題。`)
    throw new Problem('too-many-questions', why)
  }
  return { ...record, notes: [...record.notes, ...holding({ scope: 'step', at: { node } }, question)] }
}
