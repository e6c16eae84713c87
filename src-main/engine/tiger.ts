import { count } from './bits'
import { orphanCub } from './cub'
import { animalAt, lastGain, restsOn } from './facts'
import { claimForage, gainMeat, leaveFed, stayHungry } from './food'
import { tellPairsSafe } from './pairs'
import { firstInSeatOrder, meaty, pairs, prey, strongest } from './slots'
import { seatOf, type GameState, type Tell } from './state'

/** Of these, the tiger takes the first in seat order. */
export const strongestPrey = (state: GameState): number => strongest(state, prey(state) & state.present)

export function hunt(state: GameState, tiger: number, tell: Tell): void {
  const top = strongestPrey(state)
  if (tell) {
    const meatyPairs = pairs(state) & meaty(state) & state.present
    tellPairsSafe(state, tiger, strongest(state, top | meatyPairs) & meatyPairs, tell)
  }

  if (top === 0) {
    stayHungry(state, tiger)
    const preyHasFed = (prey(state) & state.fed) !== 0
    tell?.({
      kind: 'hunt-none',
      rules: preyHasFed ? ['tiger.hunt', 'feed.leave'] : ['tiger.hunt'],
      actor: animalAt(state, tiger),
      preyHasFed,
    })
    return
  }

  const victim = firstInSeatOrder(state, top)
  gainMeat(state, seatOf(tiger), victim)
  leaveFed(state, tiger)
  tell?.({
    kind: 'hunt',
    rules: count(top) > 1 ? ['tiger.hunt', 'tie.seat'] : ['tiger.hunt'],
    actor: animalAt(state, tiger),
    targets: [animalAt(state, victim)],
    gain: lastGain(state, 1),
    tied: count(top) > 1,
    ...restsOn({
      'tied-prey-by-seat': count(top) > 1,
      'must-eat': seatOf(victim) === seatOf(tiger),
      'bat-only-weakens': state.batted !== 0,
    }),
  })
  claimForage(state, seatOf(tiger), tell)
  orphanCub(state, victim, 'eaten', tell)
}
