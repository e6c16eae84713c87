import { count, lowest, maskOf, members } from './bits'
import { orphanCub } from './cub'
import { mayDecline } from './diet'
import { animalAt, lastGain, restsOn } from './facts'
import { claimForage, gainMeat, leaveFed, stayHungry } from './food'
import { tellPairsSafe } from './pairs'
import { firstOfTied, meaty, pairs, prey, strongest } from './slots'
import { askOf, seatOf, type GameState, type Tell } from './state'

export const strongestPrey = (state: GameState): number => strongest(state, prey(state) & state.present)

const ownerPicks = (state: GameState): boolean => state.rules.options.tiedPrey === 'owner-picks'

/** The prey that a tiger may take. */
export const huntTargets = (state: GameState, top = strongestPrey(state)): number =>
  top === 0 || ownerPicks(state) ? top : 1 << firstOfTied(state, top)

/** A rival's animal before its owner's, then the most meat, then seat order. */
export function defaultPrey(state: GameState): number {
  const targets = huntTargets(state)
  const wanted = members(targets & ~(0b11 << (seatOf(state.actor) * 2)) || targets)
  const meatAt = (slot: number) => state.rules.meat[state.played[slot]]
  const most = Math.max(...wanted.map(meatAt))
  return firstOfTied(state, maskOf(wanted.filter((slot) => meatAt(slot) === most)))
}

/** A tiger's turn. True if it has to choose: unlike other animals, it is asked only where there is a choice. */
export function offerPrey(state: GameState, tiger: number, tell: Tell): boolean {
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
    return false
  }

  const targets = huntTargets(state, top)
  const hasChoice = count(targets) > 1 || mayDecline(state)
  if (hasChoice) askOf(state, 'hunt', tiger)
  else hunt(state, tiger, lowest(targets), tell)
  return hasChoice
}

export function hunt(state: GameState, tiger: number, victim: number, tell: Tell): void {
  const tied = tell !== undefined && count(strongestPrey(state)) > 1
  const picked = tied && ownerPicks(state)
  gainMeat(state, seatOf(tiger), victim)
  leaveFed(state, tiger)
  tell?.({
    kind: 'hunt',
    rules: tied && !picked ? ['tiger.hunt', 'tie.seat'] : ['tiger.hunt'],
    actor: animalAt(state, tiger),
    targets: [animalAt(state, victim)],
    gain: lastGain(state, 1),
    tied,
    ...(picked && { picked }),
    ...restsOn({
      'tied-prey-by-seat': tied,
      'must-eat': !mayDecline(state) && seatOf(victim) === seatOf(tiger),
      'bat-only-weakens': state.batted !== 0,
    }),
  })
  claimForage(state, seatOf(tiger), tell)
  orphanCub(state, victim, 'eaten', tell)
}
