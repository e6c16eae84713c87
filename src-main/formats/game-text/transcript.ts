import { isChoice, type MoveOf } from '@shared/game/moves'
import type { GameNode, GameRecord } from '@shared/record/record'
import type { Animal, Step } from '@shared/game/steps'
import type { Position, SeatCards } from '@shared/game/position'
import { answerOf, defaultChoice, handOf, isChoosing, NONE, seatToAct, type GameState } from '../../engine'
import { Walk } from '../../replay/walk'
import { foodCardName } from './takes'

export interface SeatTranscript extends SeatCards {
  target?: { seat: number; card: string }
  /** Where the tiger's owner picked it. */
  prey?: { seat: number; card: string }
  passes?: string[]
  /** All that the seat's animals went for. */
  wentFor: string[]
  byDefault: boolean
  /** The choice that the seat has yet to make, where the line stops at one. */
  asks?: 'bat' | 'food'
}

export interface RoundTranscript extends Position {
  seats: SeatTranscript[]
  nodes: number[]
}

export interface Transcript {
  /** Where the line starts from a position. */
  start?: MoveOf<'gap'>
  /** The whole rounds that went by the rules, up to the first that did not. A position's last may stop part-way. */
  rounds: RoundTranscript[]
  endedByPlants: boolean
  stopsPartWay: boolean
  /** The nodes of the line that those rounds do not cover. */
  rest: GameNode[]
}

const hasError = ({ flags }: Walk): boolean => flags.some(({ severity }) => severity === 'error')

function hear(step: Step, { state: { rules } }: Walk, seats: SeatTranscript[]): void {
  const named = ({ seat, card }: Animal) => ({ seat, card: foodCardName(rules, card) })
  if (step.kind === 'hunt' && step.picked) seats[step.actor.seat].prey = named(step.targets[0])
  if (step.kind === 'bat') seats[step.actor.seat].target = named(step.targets[0])
  else if (step.kind === 'pass') {
    const own = seats[step.actor.seat]
    own.passes = [...(own.passes ?? []), named(step.actor).card]
  } else if (step.kind === 'strike') seats[step.targets[0].seat].wentFor.push(foodCardName(rules, step.plants[0]))
  else if (step.gain) seats[step.gain.seat].wentFor.push(...step.gain.cards.map((card) => foodCardName(rules, card)))
}

/** A round as far as it got. Each choice so far is written, so that the one that is asked is the first left open. */
function stopped(round: RoundTranscript, state: GameState): RoundTranscript {
  const seats = state.hands.map((_, seat): SeatTranscript => ({
    ...(round.seats[seat] ?? { wentFor: [], hand: handOf(state, seat) }),
    byDefault: false,
  }))
  if (isChoosing(state.ask)) seats[seatToAct(state)].asks = state.ask === 'bat' ? 'bat' : 'food'
  return { ...round, seats }
}

/** What game text can say of one line of a record. */
export function transcriptOf(record: GameRecord, line: readonly GameNode[]): Transcript {
  const rounds: RoundTranscript[] = []
  let round: RoundTranscript = { plants: [], seats: [], nodes: [] }
  const walk = new Walk(record, (step, self) => {
    if (hasError(self)) return
    if (step.kind === 'cleanup') rounds.push(round)
    else hear(step, self, round.seats)
  })
  const { state } = walk

  const start = line[0]?.kind === 'gap' ? line[0] : undefined
  if (start) walk.apply(start, line[0].id)
  const moves = line.slice(start ? 1 : 0)

  for (const node of moves) {
    walk.settle(node)
    if (node.kind === 'gap' || node.kind === 'misplay' || node.kind === 'result') break
    if (node.kind === 'refill') {
      if (state.ask !== 'refill') break
      if (node.exhausted)
        return { start, rounds, endedByPlants: true, stopsPartWay: false, rest: line.slice(line.indexOf(node) + 1) }
      round = { plants: node.plants, seats: [], nodes: [] }
    } else if (node.kind === 'play' && !round.seats[node.seat]) {
      const hand = handOf(state, node.seat)
      round.seats[node.seat] = { up: node.up, down: node.down, wentFor: [], byDefault: true, hand }
    } else if (isChoice(node) && !['bat', 'hunt', 'pass'].includes(node.kind)) {
      const reply = answerOf(state, node)
      if (reply !== NONE && reply !== defaultChoice(state)) round.seats[node.by.seat].byDefault = false
    }
    walk.apply(node, node.id)
    if (hasError(walk)) break
    round.nodes.push(node.id)
    if (node === line.at(-1)) walk.settle()
  }
  const isInTurn = !walk.flags.some(({ code, round }) => code === 'out-of-turn' && round === state.round)
  const stopsPartWay =
    start !== undefined &&
    moves.length > 0 &&
    round.nodes.at(-1) === moves.at(-1)?.id &&
    !rounds.includes(round) &&
    isInTurn
  if (stopsPartWay) rounds.push(stopped(round, state))
  const covered = new Set(rounds.flatMap(({ nodes }) => nodes))
  return { start, rounds, endedByPlants: false, stopsPartWay, rest: moves.filter(({ id }) => !covered.has(id)) }
}
