import { NONE, SNAKE } from './cards'
import { animalAt, animalsIn, restsOn } from './facts'
import { seatOrder, speciesAt, type GameState, type Tell } from './state'

export function formPairs(state: GameState, tell: Tell): void {
  const order = seatOrder(state)
  for (let i = 0; i < order.length; i += 2) {
    const up = order[i]
    const down = up + 1
    if (state.played[up] === NONE || state.played[down] === NONE) continue
    if (speciesAt(state, up) !== speciesAt(state, down)) continue
    state.paired |= 0b11 << up
    state.strength[up] = state.strength[down] = Math.min(state.strength[up], state.strength[down])
    tell?.({ kind: 'pair', rules: ['pair.form'], actor: animalAt(state, up) })
  }
}

/** Says that `threat` passed these pairs over, where a learner would have expected it to act on them. */
export function tellPairsSafe(state: GameState, threat: number, pairs: number, tell: NonNullable<Tell>): void {
  if (pairs === 0) return
  const rulings = restsOn({ 'snake-skips-pairs': speciesAt(state, threat) === SNAKE })
  tell({
    kind: 'pair-safe',
    rules: ['pair.safe'],
    actor: animalAt(state, threat),
    targets: animalsIn(state, pairs),
    ...rulings,
  })
}
