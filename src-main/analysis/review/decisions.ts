import { HAND_SIZE, isChoice, type Move, type MoveOf } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import type { Decision, Limit } from '@shared/record/review'
import { lineThrough } from '@shared/record/tree'
import {
  animalNamed,
  animalToPlay,
  answerOf,
  copyState,
  count,
  downOf,
  finishDraw,
  legalAnswers,
  NONE,
  playableCards,
  playOf,
  refusePlay,
  seatToAct,
  upOf,
  type GameState,
} from '../../engine'
import { Walk } from '../../replay/walk'

/** A decision of a recorded game, stopped just before it was made. */
export interface DecisionPoint {
  state: GameState
  played: number
  /** The answers that the seat is known to have had. */
  options: number[]
  node?: number
  limit?: Limit
}

/** The game between two rounds, and again once the next one's plants and cards were dealt. */
export interface Interval {
  node: number
  before: GameState
  dealt?: GameState
}

function playPoint(at: GameState, { seat, ...names }: MoveOf<'play'>): DecisionPoint | undefined {
  const state = copyState(at)
  if (state.ask === 'draw') finishDraw(state, undefined)
  if (state.ask !== 'play' || state.played[seat * 2] !== NONE) return undefined
  const up = animalToPlay(state, seat, names.up)
  const down = animalToPlay(state, seat, names.down, up)
  if (up === NONE || down === NONE) return undefined
  state.actor = seat * 2
  const played = playOf(up, down)
  if (refusePlay(state, seat, up, down)) return { state, played, options: [], limit: 'against-the-rules' }

  // In the last round, the hand is whatever has not been played.
  const playable = playableCards(state, seat)
  state.hands[seat] |= count(playable) === HAND_SIZE ? playable : (1 << up) | (1 << down)
  if (count(state.hands[seat]) === HAND_SIZE) return { state, played, options: legalAnswers(state) }
  return { state, played, options: [played, playOf(down, up)], limit: 'hand-unknown' }
}

/** The position with the likely hand of its review in place of an unknown one, so that it can be tried again. */
export function withLikelyHand(position: DecisionPoint, { hand }: Pick<Decision, 'hand'>): DecisionPoint {
  if (!hand || position.limit !== 'hand-unknown') return position
  const state = copyState(position.state)
  const seat = seatToAct(state)
  const played = (1 << upOf(position.played)) | (1 << downOf(position.played))
  state.hands[seat] = 0
  for (const { name } of hand.likely) {
    const free = ~state.hands[seat] & ~state.spent[seat]
    const card = [played & free, free].map((among) => animalNamed(state.rules, name, among)).find((it) => it !== NONE)
    if (card !== undefined) state.hands[seat] |= 1 << card
  }
  const isWhole = count(state.hands[seat]) === HAND_SIZE && (state.hands[seat] & played) === played
  return isWhole ? { ...position, state, options: legalAnswers(state) } : position
}

function decisionPointOf(state: GameState, move: Move): DecisionPoint | undefined {
  if (move.kind === 'play') return playPoint(state, move)
  const played = isChoice(move) ? answerOf(state, move) : NONE
  return played === NONE ? undefined : { state: copyState(state), played, options: legalAnswers(state) }
}

/** Walks the main line of a record, and keeps all that a review looks at. */
export class DecisionPoints extends Walk {
  readonly decisions: DecisionPoint[] = []
  readonly intervals: Interval[] = []

  constructor(record: GameRecord) {
    super(record)
    for (const node of lineThrough(record)) this.apply(node, node.id)
    this.settle()
  }

  override apply(move: Move, node: number): void {
    const { state } = this
    this.settle(move)
    const position = decisionPointOf(state, move)
    if (position && this.scoresKnown) this.decisions.push({ ...position, node })
    else if (position) this.decisions.push({ ...position, node, options: [], limit: 'scores-unknown' })
    if (move.kind === 'misplay' && state.ask === 'cleanup') this.doubtChoices()
    if (move.kind === 'refill' && state.ask === 'refill' && this.scoresKnown) {
      this.intervals.push({ node: this.node, before: copyState(state) })
    }

    const isDealing = move.kind === state.ask && (move.kind === 'refill' || move.kind === 'draw')
    super.apply(move, node)
    const interval = this.intervals.at(-1)
    if (isDealing && this.scoresKnown && interval && interval.before.round >= state.round) {
      interval.dealt = copyState(state)
    }
  }

  protected override onPass(): void {
    const options = legalAnswers(this.state)
    if (options.length === 1) this.decisions.push({ state: copyState(this.state), played: options[0], options })
  }

  /** The choices of a misplayed round are those that the rules would have asked for, which the table never made. */
  private doubtChoices(): void {
    for (let i = this.decisions.length - 1; this.decisions[i]?.state.revealed; i--) {
      Object.assign(this.decisions[i], { options: [], limit: 'against-the-rules' })
    }
  }
}
