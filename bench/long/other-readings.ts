import type { RulingId } from '@shared/game/clauses'
import type { Step } from '@shared/game/steps'
import { has, speciesAt, WARTHOG, WHOLE_ROW, type GameState } from '../../src-main/engine'
import { WITHERED, PLANTS, rowBit } from '../../src-main/engine/cards'
import { buildQueue } from '../../src-main/engine/queue'
import { scavengeTargets } from '../../src-main/engine/scavenging'
import { eaterOf, foodOf, seatOrder } from '../../src-main/engine/state'

/** A reading that is no option, so that the engine cannot play it. It is forced on the engine's state from outside. */
export interface Forced {
  ruling: RulingId
  words: string
  /** Changes the state just after a step. */
  after?(step: Step, state: GameState): void
  /** Takes a choice out of a player's hands. */
  answer?(state: GameState): number | undefined
  /** Which food cards break a tie at the end of the game. */
  counts?(food: number): boolean
  /** Given the state before a round's refill: the round would not have been played at all. */
  endsBefore?(state: GameState): boolean
}

const bySeat = (state: GameState) => (a: number, b: number) => seatOrder(state).indexOf(a) - seatOrder(state).indexOf(b)

/** Deals the places of some of the queue's animals out among them again. */
function reorder(
  state: GameState,
  isMoved: (slot: number) => boolean,
  compare: (a: number, b: number) => number,
): void {
  const moved = state.queue.filter(isMoved).sort(compare)
  state.queue = state.queue.map((slot) => (isMoved(slot) ? (moved.shift() ?? slot) : slot))
}

function queueAgain(state: GameState, change: Partial<GameState>): number[] {
  const again = { ...state, queue: [], ...change }
  buildQueue(again, undefined)
  return again.queue
}

export const foodCards = (state: GameState, seat: number, counts: (food: number) => boolean): number =>
  state.meals.filter((meal) => eaterOf(meal) === seat && counts(foodOf(meal))).length

export const FORCED: Forced[] = [
  {
    ruling: 'bat-only-weakens',
    words: 'An animal weakened to 0 or less does not eat',
    after({ kind }, state) {
      if (kind === 'queue')
        state.queue = state.queue.filter((slot) => !has(state.batted, slot) || state.strength[slot] > 0)
    },
  },
  {
    ruling: 'queue-is-fixed',
    words: 'Ties are judged again after each meal',
    after({ gain }, state) {
      if (!gain) return
      const done = state.queue.slice(0, state.turn)
      const present = done.reduce((left, slot) => left & ~(1 << slot), state.present)
      state.queue = [...done, ...queueAgain(state, { present })]
    },
  },
  {
    ruling: 'warthogs-by-strength',
    words: 'Warthogs go by seat alone',
    after({ kind }, state) {
      if (kind === 'queue') reorder(state, (slot) => speciesAt(state, slot) === WARTHOG, bySeat(state))
    },
  },
  {
    ruling: 'pairs-by-seat',
    words: 'Of two tied pairs, the one with the higher card goes first',
    after({ kind }, state) {
      if (kind !== 'queue') return
      const higher = (slot: number) => Math.max(...[slot, slot + 1].map((at) => state.rules.strength[state.played[at]]))
      for (const strength of new Set(state.strength)) {
        const isTied = (slot: number) => has(state.paired, slot) && state.strength[slot] === strength
        reorder(state, isTied, (a, b) => higher(b) - higher(a))
      }
    },
  },
  {
    ruling: 'must-scavenge',
    words: 'The vulture takes the last hungry prey in the queue, with no choice',
    answer: (state) =>
      state.ask === 'scavenge' ? state.queue.filter((slot) => has(scavengeTargets(state), slot)).at(-1) : undefined,
  },
  {
    ruling: 'leader-stays',
    words: 'If nobody eats, the lead passes clockwise',
    after(step, state) {
      if (step.kind === 'cleanup' && !step.anyoneAte) state.leader = (state.leader + 1) % state.rules.players
    },
  },
  {
    ruling: 'empty-deck-plays-on',
    words: 'The round in which the last plant is turned is the last',
    endsBefore: ({ turned }) => turned.every((row) => row === WHOLE_ROW),
  },
  {
    ruling: 'every-card-counts',
    words: 'Withered plants do not count in the tie-break',
    counts: (food) => food >= PLANTS || (rowBit(food) & WITHERED) === 0,
  },
]
