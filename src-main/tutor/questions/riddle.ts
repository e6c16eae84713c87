import { isHidden } from '@shared/game/cards'
import type { Cause } from '@shared/game/causes'
import type { ClauseId } from '@shared/game/clauses'
import type { Answer, Input, Mistake, Option } from '@shared/api/exercise'
import type { Fate, Frame } from '@shared/game/frame'
import type { Cast } from '@shared/words/narration/cast'
import { refusalFor } from '@shared/words/narration/refusals'
import { SIDES } from '@shared/game/seats'
import type { Animal, StepKind, StepOf } from '@shared/game/steps'
import { say, verbatim, type Text } from '@shared/text/text'
import type { House, Scenario } from '../position'
import { runPosition, type Run } from '../run'

/** A position as the engine has played it, for a question to be asked about. */
export interface Setting {
  position: Scenario
  house: House
  run: Run
  cast: Cast
}

/** The moments `from` up to `to` of a run are those that an answer is about. */
export interface Played {
  run: Run
  from: number
  to: number
}

/** A wrong answer is either refused, or played out to show where it leads. */
export type Judgement = { mistake?: undefined; played: Played } | { mistake: Mistake; played?: Played }

export interface Riddle {
  /** How many of the run's moments come before the question. */
  from: number
  frame: Frame
  about?: string[]
  hideQueue?: boolean
  prompt: Text
  hint: Text
  input: Input
  solution: Answer
  /** Takes any answer that the input can give. */
  judge(answer: Answer): Judgement
}

export function mistake(id: string, clause: ClauseId, text: Text, keys: string[] = []): Mistake {
  return { id, clause, text, keys }
}

export const wrong = (id: string, clause: ClauseId, english: string, chinese: string): Mistake =>
  mistake(id, clause, say(english, chinese))

export const mistakeOf = (cause: Cause, cast: Cast, keys: string[]): Mistake => ({ ...refusalFor(cause, cast), keys })

export const frameBefore = (run: Run, index: number): Frame => (index > 0 ? run.moments[index - 1].frame : run.opening)

/** The first step of one of these kinds that passes the test, with its index. */
export function findStep<Kind extends StepKind>(
  run: Run,
  kinds: readonly Kind[],
  test: (step: { [K in Kind]: StepOf<K> }[Kind]) => boolean = () => true,
): { step: { [K in Kind]: StepOf<K> }[Kind]; at: number } | undefined {
  for (const [at, moment] of run.moments.entries()) {
    const step = moment.step as unknown as { [K in Kind]: StepOf<K> }[Kind]
    if (kinds.includes(moment.step.kind as Kind) && test(step)) return { step, at }
  }
  return undefined
}

/** The index after the steps of these kinds that follow `at` in a row. */
export function endOfSteps(run: Run, at: number, kinds: readonly StepKind[]): number {
  let end = at + 1
  while (end < run.moments.length && kinds.includes(run.moments[end].step.kind)) end++
  return end
}

/** A step that says "pairs are safe" belongs to the step after it, and would give its answer away. */
export const startOfStep = (run: Run, at: number): number =>
  run.moments[at - 1]?.step.kind === 'pair-safe' &&
  run.moments[at - 1].step.actor?.card.key === run.moments[at].step.actor?.card.key
    ? at - 1
    : at

/** The same run up to a choice, which now gets another reply. */
export const withReply = ({ position, house }: Setting, run: Run, stop: number, reply: number): Run =>
  runPosition(position, house, [...run.stops.slice(0, stop).map((earlier) => earlier.reply), reply])

type TableAnimal = Animal & { fate: Fate }

/** The played cards that are known, in seat order. A card that was eaten lies in a food pile, and is left out. */
export function animalsOn(frame: Frame): TableAnimal[] {
  return frame.seats.flatMap((_, turn) => {
    const seat = (Math.max(0, frame.leader) + turn) % frame.seats.length
    return SIDES.flatMap((side): TableAnimal[] => {
      const laid = frame.seats[seat][side]
      if (!laid || isHidden(laid.card) || laid.fate === 'eaten') return []
      const other = frame.seats[seat][side === 'up' ? 'down' : 'up']?.card
      const partner = laid.paired && other && !isHidden(other) ? other : undefined
      const { card, fate, strength = card.strength } = laid
      return [{ seat, side, card, fate, strength, partner }]
    })
  })
}

export const isOnTable = ({ fate }: TableAnimal): boolean => fate === 'waiting' || fate === 'hungry'
export const keyOf = ({ card }: Animal): string => card.key
export const sameKeys = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((key) => b.includes(key))

interface OptionRiddle extends Pick<Riddle, 'prompt' | 'hint' | 'about'> {
  run: Run
  /** The moments that show the answer. */
  from: number
  to?: number
  options: Option[]
  /** The id of the option that the engine's steps bear out. */
  right: string | number
  whyNot(id: string): Mistake
}

/** A question that is answered with a button. */
export function optionRiddle({ run, from, to = from + 1, options, right, whyNot, ...words }: OptionRiddle): Riddle {
  return {
    ...words,
    from,
    frame: frameBefore(run, from),
    input: { kind: 'option', options },
    solution: [String(right)],
    judge: ([id]) => (id === String(right) ? { played: { run, from, to } } : { mistake: whyNot(id) }),
  }
}

export const numberOptions = (...numbers: number[]): Option[] =>
  [...new Set(numbers)].sort((a, b) => a - b).map((number) => ({ id: String(number), label: verbatim(String(number)) }))
