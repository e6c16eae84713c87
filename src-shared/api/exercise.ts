import type { Frame } from '../game/frame'
import type { Options } from '../game/options'
import type { Refusal } from '../game/question'
import type { Player, Side } from '../game/seats'
import type { Text } from '../text/text'
import type { Moment } from '../game/timeline'

/** Card keys, an option's id, two `laidAs` entries, or a number of plants turned: whatever the input gathers. */
export type Answer = string[]

export interface Option {
  id: string
  label: Text
}

/** How the learner answers. */
export type Input =
  /** One card, or with `several` any number of them. `none` names the answer with no card, where that is offered. */
  | { kind: 'pick'; keys: string[]; several: boolean; none?: Text; partners?: Record<string, string> }
  /** Every key, in an order. `partners` leads from a pair's face-down card to the key that stands for the pair. */
  | { kind: 'order'; keys: string[]; partners: Record<string, string> }
  /** Two cards of seat 0's hand. With `sides` the learner says which way up each goes; otherwise the first is face up. */
  | { kind: 'play'; keys: string[]; sides: boolean }
  | { kind: 'option'; options: Option[] }
  /** Plants are turned one by one until the learner stops. `frames[n]` is the table with n turned. */
  | { kind: 'turn'; frames: Frame[] }

export const laidAs = (side: Side, key: string): string => `${side} ${key}`

export function parseLaid(entry: string): { side: Side; key: string } {
  const [side, key] = entry.split(' ')
  return { side: side === 'up' ? 'up' : 'down', key }
}

/** One question on a table. */
export interface Exercise {
  players: Player[]
  frame: Frame
  /** The keys of the cards that the question is about. */
  about: string[]
  /** A rule that the question brings in, to be read first. */
  rule?: Text
  prompt: Text
  input: Input
  hint: Text
  /** One right answer. There may be others. */
  solution: Answer
  solutionText: Text
  /** What this table is played by, which for a lesson may not be what the store plays by. */
  options: Options
  standIns: boolean
  notice?: Text
}

/** Why an answer is wrong, with the clause that it broke or overlooked. */
export interface Mistake extends Refusal {
  /** The cards at fault. */
  keys: string[]
}

export interface Verdict {
  /** Absent when the answer is right. */
  mistake?: Mistake
  /** What the answer leads to. Empty for an answer that the rules refuse. */
  moments: Moment[]
  /** After a right answer, the next question on the same table. */
  next?: Exercise
}
