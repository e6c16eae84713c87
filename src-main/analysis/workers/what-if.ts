import type { BotName } from '@shared/game/bots'
import { makesMove, type BranchMove } from '@shared/record/branches'
import { Problem } from '@shared/text/problem'
import { answerFor, type AnswerMove } from '@shared/game/question'
import { ROOT, type GameRecord } from '@shared/record/record'
import { say } from '@shared/text/text'
import { childrenByParent, lineThrough, pathTo } from '@shared/record/tree'
import { copyState, dealMove, fillHand, handOf, moveOf, NONE, plantsOf, restOfDeal, seatToAct } from '../../engine'
import { askedState } from '../../replay/asked'
import { questionOf } from '../../replay/question'
import { walkLine } from '../../replay/timeline'
import type { Walk } from '../../replay/walk'
import { askBot, type Asking } from './ask'
import { realDeal, type RealDeal } from './real-deal'

export interface WhatIf {
  /** The node to play on from. */
  after: number
  /** A person's answer to the question there. */
  move?: AnswerMove
  /** Who plays on after that, and until the end of what. They stop early when the seat `except` is asked. */
  bots?: { name: BotName; until: 'move' | 'round' | 'game'; except?: number }
}

const noLongerThere = (): Problem =>
  new Problem('stale-move', say('That move is not possible here any more.', '這一步在這裡已經不能走了。'))

export function walkTo(record: GameRecord, node: number): Walk {
  const path = pathTo(record, node)
  if (node !== ROOT && path.length === 0) throw noLongerThere()
  return walkLine(record, path)
}

/** Nothing is played on from here: it would pass for a part of the real game. */
export const endOfRealGame = (record: GameRecord): number => lineThrough(record).at(-1)?.id ?? ROOT

function chanceMove(walk: Walk, { order, sureRounds, surePlants }: RealDeal): BranchMove {
  const state = copyState(walk.state)
  const deal = restOfDeal(state, order)
  if (state.ask === 'refill') {
    const move = dealMove(state, deal)
    const turned = plantsOf({ ...state, plants: state.turned }).length
    const isInvented = move.kind === 'refill' && move.plants.length > 0 && (walk.hasGap || turned > surePlants)
    return isInvented ? { ...move, dealt: true } : move
  }
  // A hand that the record does not know stays unknown, so that a person can still pick any card.
  const hands = deal.decks.map((deck, seat) => {
    if (sureRounds[seat] >= state.round) fillHand(state, seat, deck)
    return handOf(state, seat)
  })
  return { kind: 'draw', hands }
}

async function botMove(walk: Walk, real: RealDeal, name: BotName, asking: Asking): Promise<BranchMove> {
  const state = askedState(walk)
  const seat = seatToAct(state)
  const known = state.hands[seat]
  if (state.ask === 'play') fillHand(state, seat, restOfDeal(state, real.order).decks[seat])
  const move = moveOf(state, await askBot(name, state, asking))
  return state.hands[seat] === known ? move : { ...move, dealt: true }
}

/** The moves that carry a game on from a node, up to the next question for a person. */
export async function playOn(
  record: GameRecord,
  { after, move, bots }: WhatIf,
  asking: Asking = {},
): Promise<BranchMove[]> {
  const walk = walkTo(record, after)
  const real = realDeal(record)
  const children = childrenByParent(record)
  const end = endOfRealGame(record)
  const moves: BranchMove[] = []
  const firstRound = walk.state.round
  /** Undefined once the moves have left the tree. */
  let node: number | undefined = after
  let botMoves = 0

  function take(next: BranchMove): void {
    moves.push(next)
    walk.apply(next, ROOT)
    walk.settle()
    node = node === undefined ? node : children.get(node)?.find((child) => makesMove(child, next))?.id
  }

  if (move) {
    const question = questionOf(askedState(walk), record.players)
    const answer = question && after !== end && answerFor(question, move)
    if (!answer) throw noLongerThere()
    take(answer.move)
  }
  while (walk.state.ask !== 'over' && node !== end) {
    const recorded = node === undefined ? undefined : children.get(node)?.[0]
    const { ask, round } = walk.state
    if (ask === 'refill' || (ask === 'draw' && recorded?.kind !== 'play')) {
      take(recorded?.kind === ask ? recorded : chanceMove(walk, real))
      continue
    }
    const botsAreDone = bots?.until === 'move' ? botMoves > 0 : bots?.until === 'round' && round > firstRound
    if (!bots || botsAreDone || askedState(walk).actor === NONE || seatToAct(askedState(walk)) === bots.except) break
    take(await botMove(walk, real, bots.name, { ...asking, seed: record.nextId + botMoves++ }))
  }
  return moves
}
