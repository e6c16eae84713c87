import { has } from './bits'
import { BAT, PASS } from './cards'
import { animalAt, restsOn } from './facts'
import { tellPairsSafe } from './pairs'
import { firstInSeatOrder, herbivores, pairs, strongest } from './slots'
import { askOf, seatOf, seatOrder, type GameState, type Tell } from './state'

const BAT_DRAIN = 2

export const batTargets = (state: GameState): number =>
  herbivores(state) & state.present & ~state.paired & ~state.batted

export const batMayPass = (state: GameState): boolean => state.rules.options.batLanding === 'optional'

export function defaultBatTarget(state: GameState): number {
  const targets = batTargets(state)
  const rivals = targets & ~(0b11 << (seatOf(state.actor) * 2))
  if (rivals === 0 && batMayPass(state)) return PASS
  return firstInSeatOrder(state, strongest(state, rivals || targets))
}

/** Goes through the bats in seat order. True if one of them now has to choose. */
export function askNextBat(state: GameState, tell: Tell): boolean {
  if (state.slotsOf[BAT] === 0) return false
  const order = seatOrder(state)
  while (state.turn < order.length) {
    const bat = order[state.turn++]
    if (!has(state.slotsOf[BAT], bat)) continue
    if (tell && bat === firstInSeatOrder(state, state.slotsOf[BAT])) {
      tellPairsSafe(state, bat, pairs(state) & herbivores(state), tell)
    }
    if (batTargets(state) !== 0) {
      askOf(state, 'bat', bat)
      return true
    }
    tell?.({ kind: 'bat-idle', rules: ['bat.weaken'], actor: animalAt(state, bat), allTaken: state.batted !== 0 })
  }
  return false
}

export function tellBatStays(state: GameState, tell: Tell): void {
  tell?.({ kind: 'pass', rules: ['bat.weaken'], actor: animalAt(state, state.actor), rulings: ['bat-must-land'] })
}

export function landBat(state: GameState, target: number, tell: Tell): void {
  const before = state.strength[target]
  state.strength[target] -= BAT_DRAIN
  state.batted |= 1 << target
  state.landedOn[state.actor] = target
  tell?.({
    kind: 'bat',
    rules: ['bat.weaken'],
    actor: animalAt(state, state.actor),
    targets: [animalAt(state, target)],
    before,
    ...restsOn({
      'bat-must-land': !batMayPass(state) && seatOf(target) === seatOf(state.actor) && batTargets(state) === 0,
      'bat-only-weakens': state.strength[target] <= 0,
    }),
  })
}
