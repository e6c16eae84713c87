import type { Frame } from './frame'
import type { Anchor } from './record'
import { samePlace } from './seats'
import type { Step } from './steps'
import type { Text } from './text'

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

function matches({ node, step }: Moment, anchor: Anchor): boolean {
  if (node !== anchor.node || step.rules[0] !== anchor.clause) return false
  return anchor.by && step.actor ? samePlace(anchor.by, step.actor) : !anchor.by && !step.actor
}

export function anchorOf(moments: readonly Moment[], index: number): Anchor {
  const { node, step } = moments[index]
  const anchor: Anchor = { node, clause: step.rules[0] }
  if (step.actor) anchor.by = { seat: step.actor.seat, side: step.actor.side }
  const nth = moments.slice(0, index).filter((moment) => matches(moment, anchor)).length
  return nth > 0 ? { ...anchor, nth } : anchor
}

/** The anchored moment, or its node's first if that step no longer happens. -1 if the node is on another line. */
export function indexOfAnchor(moments: readonly Moment[], anchor: Anchor): number {
  let skip = anchor.nth ?? 0
  const exact = moments.findIndex((moment) => matches(moment, anchor) && skip-- === 0)
  return exact >= 0 ? exact : moments.findIndex((moment) => moment.node === anchor.node)
}
