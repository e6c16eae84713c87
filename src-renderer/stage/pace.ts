import { unnamedPlayers } from '@shared/game/seats'
import type { Moment } from '@shared/game/timeline'
import { narrate } from '@shared/words/narration'

// How long things stay on show, at normal speed.

const MOTION_MS = 900
const READING_MS_A_LETTER = 24

/** Long enough to see the motion and read the sentence. */
export const readingTime = ({ step, frame }: Moment): number =>
  MOTION_MS + READING_MS_A_LETTER * narrate(step, unnamedPlayers(frame.seats.length)).en.length

/** Time to read a lesson's idea before the table starts to move. */
export const OPENING_MS = 2200
/** Time to see the last step before the next question on the same table. */
export const BETWEEN_QUESTIONS_MS = 1300
