import type { Step } from '@shared/game/steps'
import { count, has, lowest } from './bits'
import { CUB, WARTHOG } from './cards'
import { hasCub } from './cub'
import { animalAt, restsOn } from './facts'
import { firstOfTied, strongest, units } from './slots'
import { FACE_UP, otherSlot, speciesAt, type GameState, type Tell } from './state'

/** The slots that count as a pair in a tie. */
export function tiePairs(state: GameState): number {
  const cubs = state.slotsOf[CUB]
  if (cubs === 0 || state.rules.options.cubInTie === 'single') return state.paired
  return state.paired | ((cubs & FACE_UP) << 1) | ((cubs >> 1) & FACE_UP)
}

/** `tie.pair`: a pair goes before single animals of its species, and after single animals of other species. */
export function mustPrecede(state: GameState, first: number, second: number): boolean {
  const pairs = tiePairs(state)
  const firstIsPair = has(pairs, first)
  if (firstIsPair === has(pairs, second)) return false
  return firstIsPair === (speciesAt(state, first) === speciesAt(state, second))
}

function isHeldBack(state: GameState, unit: number, tied: number): boolean {
  for (let rest = tied; rest !== 0; rest &= rest - 1) if (mustPrecede(state, lowest(rest), unit)) return true
  return false
}

/** The demands of `tie.pair` can form a loop, so this cannot be a sort comparator. */
function nextAmongTied(state: GameState, tied: number): number {
  if ((tied & (tied - 1)) === 0) return lowest(tied)
  let free = 0
  if (tied & tiePairs(state)) {
    for (let rest = tied; rest !== 0; rest &= rest - 1) if (!isHeldBack(state, lowest(rest), tied)) free |= rest & -rest
  }
  return firstOfTied(state, free || tied)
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

function tieStep(state: GameState, tied: number[]): Step {
  const pairs = tied.filter((unit) => has(tiePairs(state), unit)).length
  const byPairs = pairs > 0 && pairs < tied.length
  const withCub = tied.some((unit) => hasCub(state, unit))
  return {
    kind: 'tie',
    rules: !byPairs ? ['tie.seat'] : tied.length > 2 ? ['tie.pair', 'tie.seat'] : ['tie.pair'],
    targets: tied.map((unit) => animalAt(state, unit)),
    ...(byPairs && withCub && state.rules.options.cubInTie === 'pair' && { cubAsPair: true }),
    ...restsOn({
      'face-up-first': tied.some((unit) => tied.includes(otherSlot(unit))),
      'cub-makes-no-pair': pairs > 0 && withCub,
      'pairs-by-seat': pairs > 1,
    }),
  }
}

export function buildQueue(state: GameState, tell: Tell): void {
  const feeders = units(state) & state.present
  const warthogs = feeders & state.slotsOf[WARTHOG]
  const ties: number[][] | undefined = tell && []
  enqueue(state, feeders & ~warthogs, ties)
  enqueue(state, warthogs, ties)
  if (!tell || !ties) return
  const targets = state.queue.map((unit) => animalAt(state, unit))
  tell({ kind: 'queue', rules: ['feed.order'], targets, ...restsOn({ 'warthogs-by-strength': count(warthogs) > 1 }) })
  for (const tied of ties) tell(tieStep(state, tied))
}
