import { isChoice, moveSchema, type ChoiceMove } from '@shared/game/moves'
import type { AnswerMove } from '@shared/game/question'
import type { GameNode, GameRecord } from '@shared/record/record'
import { lineThrough } from '@shared/record/tree'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { copyState, finishDraw, isChoosing, NONE, type GameState } from '../engine'
import { timelineOf } from './timeline'
import { Walk } from './walk'

/** A point on a line at which a seat has to decide. */
export interface AskedPoint {
  /** The node after which it is asked. */
  after: number
  /** How many of the line's moments come before it. */
  at: number
  state: GameState
  scoresKnown: boolean
  hasGap: boolean
  /** The choices made earlier in its round. */
  choices: ChoiceMove[]
  /** What the line goes on with. At its end, nothing. */
  played?: AnswerMove
}

/** The state at which a player is asked. A game with unknown hands records no draw. */
export function askedState(walk: Walk): GameState {
  const state = copyState(walk.state)
  if (state.ask === 'draw') finishDraw(state, undefined)
  return state
}

/** Every decision on a line, with the one that its end leaves open. */
export function askedAlong(record: GameRecord, line: readonly GameNode[]): AskedPoint[] {
  const points: AskedPoint[] = []
  let [at, choices] = [0, [] as ChoiceMove[]]
  const walk = new Walk(record, () => at++)
  function note(played?: AnswerMove): void {
    const state = askedState(walk)
    const isAsked = (state.ask === 'play' || isChoosing(state.ask)) && state.actor !== NONE
    if (isAsked)
      points.push({ after: walk.node, at, state, scoresKnown: walk.scoresKnown, hasGap: walk.hasGap, choices, played })
  }
  for (const node of line) {
    const move = moveSchema.parse(node)
    walk.settle(move)
    if (move.kind === 'play' || isChoice(move)) note(move)
    choices = isChoice(move) ? [...choices, move] : []
    walk.apply(move, node.id)
  }
  walk.settle()
  note()
  return points
}

/**
 * The decision after a node, or else the one on show at a moment, or else the nearest in that round.
 * A line's last moment leads to the decision that it leaves open.
 */
export function askedNear(record: GameRecord, at: number, through?: number, after?: number): AskedPoint {
  const line = lineThrough(record, through)
  const { moments } = timelineOf(record, 'public', line)
  const points = askedAlong(record, line)
  const index = Math.min(at, moments.length - 1)
  const inRound = points.filter(({ state }) => state.round === moments[index].frame.round)
  const point =
    points.find((other) => other.after === after) ??
    inRound.find((other) => other.at >= index && index < moments.length - 1) ??
    inRound.at(-1) ??
    points.filter((other) => other.at <= index).at(-1)
  if (!point) throw new Problem('no-decision', say('Nobody has a decision to make yet.', '還沒有人需要做決定。'))
  return point
}
