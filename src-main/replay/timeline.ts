import type { Frame } from '@shared/game/frame'
import { ROOT, type GameNode, type GameRecord } from '@shared/record/record'
import type { Viewer } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import type { Moment, Timeline } from '@shared/game/timeline'
import { lineThrough } from '@shared/record/tree'
import { isHidden } from '@shared/game/cards'
import { frameOf, type GameState, type Tell } from '../engine'
import { IMPOSSIBLE_HAND } from './position'
import { Walk } from './walk'

/** Plays a line of a record, by default the main one, as far as it goes. */
export function walkLine(
  record: GameRecord,
  line: readonly GameNode[] = lineThrough(record),
  listener?: (step: Step, walk: Walk) => void,
): Walk {
  const walk = new Walk(record, listener)
  for (const node of line) walk.apply(node, node.id)
  walk.settle()
  return walk
}

export function frameOfWalk(walk: Walk, viewer: Viewer): Frame {
  const { plantDeck, ...frame } = frameOf(walk.state, viewer)
  return {
    ...frame,
    ...(!walk.hasGap && { plantDeck }),
    ...(!walk.scoresKnown && { partialScores: true }),
    ...(!walk.scoresKnown && walk.state.rules.points.some((points) => points < 0) && { mayBeLower: true }),
    ...(walk.winners && { winners: walk.winners }),
  }
}

/** Every step of a line with its frame, holding nothing that the viewer may not know. */
export function timelineOf(record: GameRecord, viewer: Viewer, line?: readonly GameNode[]): Timeline {
  const moments: Moment[] = []
  const { flags } = walkLine(record, line, (step, walk) => {
    // A run of moves that do not fit shares one frame: there may be thousands.
    if (step.kind === 'misfit' && moments.at(-1)?.step.kind === 'misfit') {
      moments.push({ node: walk.node, step, frame: moments[moments.length - 1].frame })
    } else moments.push({ node: walk.node, step, frame: frameOfWalk(walk, viewer) })
  })
  return { moments, flags: viewer === 'all' ? flags : flags.filter((flag) => flag.code !== IMPOSSIBLE_HAND) }
}

export interface Outcome {
  /** The rounds that were played to their end. */
  rounds: number
  finished: boolean
  points: number[]
  /** Empty until the game is finished. */
  winners: number[]
}

export const outcomeOf = (walk: Walk): Outcome => ({
  rounds: walk.roundsPlayed,
  finished: walk.state.ask === 'over',
  points: [...walk.state.points],
  winners: walk.winners ?? [],
})

/** A table by itself has no decks and no unknown hands to show. */
export function tableFrame(state: GameState, viewer: Viewer = 'all'): Frame {
  const { plantDeck, seats, ...frame } = frameOf(state, viewer)
  return {
    ...frame,
    seats: seats.map((seat) => ({ ...seat, deck: 0, hand: seat.hand.filter((card) => !isHidden(card)) })),
  }
}

/** The steps that `run` makes a table take, each with its frame. */
export function watchTable(state: GameState, run: (tell: Tell) => void, viewer: Viewer = 'all'): Moment[] {
  const moments: Moment[] = []
  run((step) => moments.push({ node: ROOT, step, frame: tableFrame(state, viewer) }))
  return moments
}
