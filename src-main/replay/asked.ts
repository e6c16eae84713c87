import { isChoice, moveSchema, type ChoiceMove } from '@shared/game/moves'
import type { AnswerMove } from '@shared/game/question'
import type { GameNode, GameRecord } from '@shared/record/record'
import { copyState, finishDraw, isChoosing, NONE, type GameState } from '../engine'
import { Walk } from './walk'

/** A point on a line at which a seat has to decide. */
export interface AskedPoint {
  /** The node after which it is asked. */
  after: number
  /** How many of the line's moments come before it. */
  at: number
  state: GameState
  scoresKnown: boolean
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
    if (isAsked) points.push({ after: walk.node, at, state, scoresKnown: walk.scoresKnown, choices, played })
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
