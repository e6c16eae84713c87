import { has, lowest } from './bits'
import { BUFFALO, ELEPHANT, MONKEY, NONE, TIGER, WARTHOG } from './cards'
import { FACE_UP, type GameState } from './state'

// Who is who on a revealed table. Everything here takes or gives a mask of slots.

export const herbivores = ({ slotsOf }: GameState): number =>
  slotsOf[ELEPHANT] | slotsOf[BUFFALO] | slotsOf[MONKEY] | slotsOf[WARTHOG]

export const withStrength = (state: GameState): number => herbivores(state) | state.slotsOf[TIGER]

export const meaty = ({ slotsOf }: GameState): number => slotsOf[BUFFALO] | slotsOf[MONKEY]

/** Buffalo and monkeys that are not in a pair, on the table or not. */
export const prey = (state: GameState): number => meaty(state) & ~state.paired

/** A pair is one unit, which goes by its face-up card. */
export const pairs = (state: GameState): number => state.paired & FACE_UP
export const units = (state: GameState): number => (withStrength(state) & ~state.paired) | pairs(state)

export function firstInSeatOrder(state: GameState, slots: number): number {
  const fromTheLeaderOn = slots & (~0 << (state.leader * 2))
  return slots === 0 ? NONE : lowest(fromTheLeaderOn || slots)
}

/** `tie.seat`, between animals that are equally strong. */
export function firstOfTied(state: GameState, slots: number): number {
  const first = firstInSeatOrder(state, slots)
  return has(slots, first | 1) && state.rules.options.sameSeatTie === 'face-down' ? first | 1 : first
}

/** All the slots tied for the greatest strength. */
export function strongest(state: GameState, slots: number): number {
  let best = -Infinity
  let tied = 0
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = lowest(rest)
    if (state.strength[slot] < best) continue
    if (state.strength[slot] > best) tied = 0
    best = state.strength[slot]
    tied |= 1 << slot
  }
  return tied
}
