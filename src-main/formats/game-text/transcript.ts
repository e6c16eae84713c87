import { HAND_SIZE, isChoice } from '@shared/game/moves'
import type { GameNode, GameRecord } from '@shared/record/record'
import type { Step } from '@shared/game/steps'
import type { Position, SeatCards } from '@shared/game/position'
import { answerOf, defaultChoice, handOf, NONE } from '../../engine'
import { Walk } from '../../replay/walk'
import { foodCardName } from './takes'

export interface SeatTranscript extends SeatCards {
  target?: { seat: number; card: string }
  /** All that the seat's animals went for. */
  wentFor: string[]
  byDefault: boolean
}

export interface RoundTranscript extends Position {
  seats: SeatTranscript[]
  nodes: number[]
}

export interface Transcript {
  /** The whole rounds that went by the rules, up to the first that did not. */
  rounds: RoundTranscript[]
  endedByPlants: boolean
  /** The nodes of the line that those rounds do not cover. */
  rest: GameNode[]
}

const hasError = ({ flags }: Walk): boolean => flags.some(({ severity }) => severity === 'error')

function hear(step: Step, { state: { rules } }: Walk, seats: SeatTranscript[]): void {
  if (step.kind === 'bat') {
    const [{ seat, card }] = step.targets
    seats[step.actor.seat].target = { seat, card: foodCardName(rules, card) }
  } else if (step.kind === 'strike') seats[step.targets[0].seat].wentFor.push(foodCardName(rules, step.plants[0]))
  else if (step.gain) seats[step.gain.seat].wentFor.push(...step.gain.cards.map((card) => foodCardName(rules, card)))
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

  for (const node of line) {
    walk.settle(node)
    if (node.kind === 'gap' || node.kind === 'misplay' || node.kind === 'result') break
    if (node.kind === 'refill') {
      if (state.ask !== 'refill') break
      if (node.exhausted) return { rounds, endedByPlants: true, rest: line.slice(line.indexOf(node) + 1) }
      round = { plants: node.plants, seats: [], nodes: [] }
    } else if (node.kind === 'play' && !round.seats[node.seat]) {
      const held = handOf(state, node.seat)
      const hand = held.length === HAND_SIZE ? held : []
      round.seats[node.seat] = { up: node.up, down: node.down, wentFor: [], byDefault: true, hand }
    } else if (isChoice(node) && node.kind !== 'bat') {
      const reply = answerOf(state, node)
      if (reply !== NONE && reply !== defaultChoice(state)) round.seats[node.by.seat].byDefault = false
    }
    walk.apply(node, node.id)
    if (hasError(walk)) break
    round.nodes.push(node.id)
    if (node === line.at(-1)) walk.settle()
  }
  const covered = new Set(rounds.flatMap(({ nodes }) => nodes))
  return { rounds, endedByPlants: false, rest: line.filter(({ id }) => !covered.has(id)) }
}
