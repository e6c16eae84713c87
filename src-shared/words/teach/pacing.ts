// The clock of the teach that runs itself. Its rates are on the slow side of a system voice, and of a reader.
import type { Language, Text } from '../../text/text'
import type { Slide } from './talk'

const SPOKEN_MS = { word: 400, character: 250 }
const READ_MS = { word: 330, character: 220, glance: 400, least: 1400 }
/** The breath after each line. */
export const GAP_MS = 200

export const TARGET_SECONDS = { cardsInHand: 60, firstRound: 240 }

/** One subtitle, which is also one utterance. */
export interface Line {
  text: Text
  /** Its share of the time that the picture, or a reader of the second language, needs. */
  atLeastMs: number
}

export interface Part {
  id: string
  slide: Slide
  lines: Line[]
  /** After its lines the table has something to do: all its words, the button for when it is done, and the time allowed. */
  wait?: { task: Text; done: Text; seconds: number }
}

const HAN = /\p{Script=Han}/gu

/** A store's own words may mix the scripts, so both are counted in either language. */
function lengthMs(words: string, rate: { word: number; character: number }): number {
  const characters = words.match(HAN)?.length ?? 0
  const others = words.replace(HAN, ' ').match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0
  return characters * rate.character + others * rate.word
}

export const speakingMs = (words: string): number => lengthMs(words, SPOKEN_MS)
export const readingMs = (words: string): number => Math.max(READ_MS.least, READ_MS.glance + lengthMs(words, READ_MS))

/** In seconds from the press: when every player holds cards, and when the leader is told to play. */
export function clockOf(parts: readonly Part[], language: Language, pace: (words: string) => number) {
  const secondsOf = ({ lines, wait }: Part) =>
    lines.reduce((sum, { text, atLeastMs }) => sum + Math.max(atLeastMs, pace(text[language])) + GAP_MS, 0) / 1000 +
    (wait?.seconds ?? 0)
  const before = (at: number) => parts.slice(0, at).reduce((sum, part) => sum + secondsOf(part), 0)
  const indexOf = (wanted: string) => parts.findIndex(({ id }) => id === wanted)
  return { cardsInHand: before(indexOf('hands') + 1), firstRound: before(indexOf('first-play')) }
}
