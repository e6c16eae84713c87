import type { Text } from '../text/text'
import type { Frame } from './frame'
import { keysIn, type Step } from './steps'
import type { ClauseId } from './clauses'
import type { Options } from './options'
import type { Player } from './seats'

/** One step, and the table just after it. */
export interface Moment {
  /** The last node played before this step. */
  node: number
  step: Step
  frame: Frame
}

/** Something in a record that does not fit. An `error` cannot have happened; a `warning` is a slip at the table. */
export interface Flag {
  node: number
  round: number
  severity: 'error' | 'warning'
  code: string
  text: Text
}

/** One line of a game, played out for one viewer. */
export interface Timeline {
  moments: Moment[]
  flags: Flag[]
}

export interface RoundSpan {
  round: number
  /** Indexes of the round's first and last moments. */
  first: number
  last: number
}

export function roundSpans(moments: readonly Moment[]): RoundSpan[] {
  const spans: RoundSpan[] = []
  moments.forEach(({ frame: { round } }, index) => {
    const span = spans.at(-1)
    if (span?.round === round) span.last = index
    else spans.push({ round, first: index, last: index })
  })
  return spans
}

/**
 * The indexes of the moments that tell what happened to a card in the round shown at `index`.
 * For an animal that went hungry, these include the meals that emptied its rows. For food from an earlier round,
 * they are from the round in which it was eaten.
 */
export function storyOf(moments: readonly Moment[], index: number, key: string): number[] {
  const indexes = [...moments.keys()]
  const about = (i: number) => keysIn(moments[i].step).includes(key)
  const eatenAt = indexes.find((i) => i <= index && moments[i].step.gain?.cards.some((card) => card.key === key))
  const { round } = moments[eatenAt ?? index].frame
  const inRound = indexes.filter((i) => moments[i].frame.round === round)

  // A card in hand has no story yet.
  const isUnplayed = moments[index].frame.seats.some((seat) => seat.hand.some((card) => card.key === key))
  if (isUnplayed) return []

  const own = inRound.filter(about)
  const beatenBy = own.flatMap((at) => {
    const { step } = moments[at]
    if (step.actor?.card.key !== key && step.actor?.partner?.key !== key) return []
    return inRound.filter((i) => i < at && tookWhatWasWanted(moments[i], moments[at]))
  })
  return [...new Set([...own, ...beatenBy])].sort((a, b) => a - b)
}

function tookWhatWasWanted({ step: earlier }: Moment, { step }: Moment): boolean {
  if (step.kind === 'hungry')
    return Boolean(earlier.gain && earlier.plants?.some((plant) => step.wanted.includes(plant.kind)))
  if (step.kind !== 'hunt-none') return false
  const gone =
    earlier.kind === 'eat' ? [earlier.actor] : earlier.gain || earlier.kind === 'snake' ? earlier.targets : []
  return (gone ?? []).some((animal) => animal.card.meat !== undefined && !animal.partner)
}

/** A prepared position, played out for the table to show. */
export interface Scene {
  players: Player[]
  /** The table before the first moment. */
  opening: Frame
  moments: Moment[]
  /** What it is played by, which may not be what the store plays by. */
  options: Options
  /** Whether the numbers on the cards are our stand-ins. */
  standIns: boolean
  /** Set where the scene could not make its point with the store's cards or options, and says what it shows instead. */
  notice?: Text
}

export interface Example extends Scene {
  clause: ClauseId
  /** The index of the moment at which the clause decides. */
  point: number
}
