import type { PictureName } from '@shared/picture/art/pictures'
import type { ClauseId } from '@shared/game/clauses'
import type { Text } from '@shared/text/text'
import type { Scenario } from '../position'
import type { Question } from '../questions'

// Lessons never quote a card's number, so that their words stay true with a store's own cards.

/** One idea, told in a sentence or two while the table shows it. */
export interface Demonstration {
  id: string
  tell: Text
  /** What was measured, for a piece of strategy. */
  evidence?: Text
  position: Scenario
  /** Shows seat 0's face-up card large, with its parts named, in place of the table. */
  anatomy?: boolean
}

/** A position and a question. The question has its own prompt and hint, which a lesson may replace. */
export interface Lesson {
  id: string
  position: Scenario
  question: Question
  prompt?: Text
  hint?: Text
  /** What to remember, said after a right answer. */
  praise?: Text
}

export interface Chapter {
  id: string
  title: Text
  picture: PictureName
  /** Once the chapter is finished, the coach of practice games no longer pauses at these. */
  teaches: ClauseId[]
  pages: (Demonstration | Lesson)[]
  /** The forage card is kept out of sight in the other chapters. */
  showsForage?: boolean
}

export const isLesson = (page: Demonstration | Lesson): page is Lesson => 'question' in page
