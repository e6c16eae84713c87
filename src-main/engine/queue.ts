import type { ClauseId } from '@shared/game/clauses'
import { has, lowest } from './bits'
import { WARTHOG } from './cards'
import { animalAt } from './facts'
import { firstInSeatOrder, strongest, units } from './slots'
import { seatOrder, speciesAt, type GameState, type Tell } from './state'

/** `tie.pair`: a pair goes before single animals of its species, and after single animals of other species. */
function mustPrecede(state: GameState, first: number, second: number): boolean {
  const firstIsPair = has(state.paired, first)
  if (firstIsPair === has(state.paired, second)) return false
  return firstIsPair === (speciesAt(state, first) === speciesAt(state, second))
}

function isHeldBack(state: GameState, unit: number, tied: number): boolean {
  for (let rest = tied; rest !== 0; rest &= rest - 1) if (mustPrecede(state, lowest(rest), unit)) return true
  return false
}

/** The demands of `tie.pair` can form a loop, so this cannot be a sort comparator. */
function nextAmongTied(state: GameState, tied: number): number {
  if (tied & state.paired) {
    for (const unit of seatOrder(state)) if (has(tied, unit) && !isHeldBack(state, unit, tied)) return unit
  }
  return firstInSeatOrder(state, tied)
}

function enqueue(state: GameState, slots: number, ties: number[][] | undefined): void {
  for (let waiting = slots; waiting !== 0;) {
    let tied = strongest(state, waiting)
    waiting &= ~tied
    const start = state.queue.length
    while (tied !== 0) {
      const unit = nextAmongTied(state, tied)
      state.queue.push(unit)
      tied &= ~(1 << unit)
    }
    if (ties && state.queue.length - start > 1) ties.push(state.queue.slice(start))
  }
}

function tieClauses(state: GameState, tied: number[]): ClauseId[] {
  const pairs = tied.filter((unit) => has(state.paired, unit)).length
  if (pairs === 0 || pairs === tied.length) return ['tie.seat']
  return tied.length > 2 ? ['tie.pair', 'tie.seat'] : ['tie.pair']
}

export function buildQueue(state: GameState, tell: Tell): void {
  const feeders = units(state) & state.present
  const warthogs = feeders & state.slotsOf[WARTHOG]
  const ties: number[][] | undefined = tell && []
  enqueue(state, feeders & ~warthogs, ties)
  enqueue(state, warthogs, ties)
  if (!tell || !ties) return
  const animals = (slots: number[]) => slots.map((slot) => animalAt(state, slot))
  tell({ kind: 'queue', rules: ['feed.order'], targets: animals(state.queue) })
  for (const tied of ties) tell({ kind: 'tie', rules: tieClauses(state, tied), targets: animals(tied) })
}
