import type { Text } from '../text/text'
import type { AnimalCard } from './cards'
import type { ClauseId, RulingId } from './clauses'
import type { ChoiceMove, MoveOf } from './moves'
import type { Colour } from './seats'
import type { Animal } from './steps'

export type AnswerMove = MoveOf<'play'> | ChoiceMove

export interface LegalAnswer {
  move: AnswerMove
  /** The cards that stand for it: for a play the face-up and then the face-down card, and otherwise one card. For declining, that is the asked card. */
  keys: string[]
  /** Twin cards give answers with the same words and the same move. So do all the cards of a warthog's row. */
  words: Text
  /** For an animal, where there is no room for its owner's name. */
  brief?: { colour: Colour; words: Text }
}

/** Why the rules do not allow something. */
export interface Refusal {
  /** Names the kind of mistake. */
  id: string
  clause: ClauseId
  rulings?: RulingId[]
  text: Text
}

/** What the engine asks a person. It holds the asked seat's hand, so it is for that seat's eyes. */
export interface Question {
  kind: Exclude<AnswerMove['kind'], 'pass'>
  seat: number
  /** The card that chooses. A play has none. */
  actor?: Animal
  /** For a play: the seat's hand or, where that is unknown, every card that it has yet to play. */
  hand: AnimalCard[]
  prompt: Text
  /** The clause that asks. */
  clause: ClauseId
  answers: LegalAnswer[]
  /** The default choice. A play has none. */
  suggested?: LegalAnswer
  /** By `keysId`. */
  refusals: Record<string, Refusal>
  /** For any card that has no refusal of its own. */
  otherwise: Refusal
}

export const keysId = (keys: readonly string[]): string => keys.join(' ')

export const answerWith = ({ answers }: Question, keys: readonly string[]): LegalAnswer | undefined =>
  answers.find((answer) => keysId(answer.keys) === keysId(keys))

export const refusalOf = ({ refusals, otherwise }: Question, keys: readonly string[]): Refusal =>
  refusals[keysId(keys)] ?? otherwise

function moveId(move: AnswerMove): string {
  if (move.kind === 'play') return [move.kind, move.seat, move.up, move.down].join()
  if (move.kind === 'pass') return [move.kind, move.by.seat, move.by.side].join()
  const chosen = 'target' in move ? [move.target.seat, move.target.side] : 'plant' in move ? move.plant : move.plantKind
  return [move.kind, move.by.seat, move.by.side, chosen].join()
}

export const sameMove = (a: AnswerMove, b: AnswerMove): boolean => moveId(a) === moveId(b)

/** The legal answer that makes a move, if there is one. */
export const answerFor = ({ answers }: Question, move: AnswerMove): LegalAnswer | undefined =>
  answers.find((answer) => sameMove(answer.move, move))

/** One answer for each different move. */
export const distinctAnswers = (question: Question): LegalAnswer[] =>
  question.answers.filter((answer) => answer === answerFor(question, answer.move))
