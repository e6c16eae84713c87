import type { ClauseId } from '@shared/game/clauses'
import { count, has } from './bits'
import { CUB, HARVEST, kindOf, rowBit, VULTURE } from './cards'
import { orphanCub } from './cub'
import { mustTakeHarvest } from './diet'
import { animalAt, lastGain, plantCard, restsOn } from './facts'
import { claimForage, gainMeat, gainPlant, leaveFed } from './food'
import { firstInSeatOrder, meaty, prey } from './slots'
import { seatOf, type GameState, type Tell } from './state'

export const watchingVultures = (state: GameState): number => state.slotsOf[VULTURE] & state.present

/** Whether an animal that goes for bait is taken. */
export const provokesStrike = (state: GameState, eater: number): boolean =>
  !state.struck && watchingVultures(state) !== 0 && has(prey(state), eater)

/** `whyThatPlant` gives the clauses that sent the victim to the bait. */
export function strike(state: GameState, victim: number, bait: number, whyThatPlant: ClauseId[], tell: Tell): void {
  const vultures = watchingVultures(state)
  const vulture = firstInSeatOrder(state, vultures)
  state.struck = state.rules.options.vultureStrikes === 'once-a-round'
  gainMeat(state, seatOf(vulture), victim)
  gainPlant(state, seatOf(vulture), bait)
  leaveFed(state, vulture)
  tell?.({
    kind: 'strike',
    rules: ['vulture.strike', ...whyThatPlant, ...(count(vultures) > 1 ? ['tie.seat' as const] : [])],
    actor: animalAt(state, vulture),
    targets: [animalAt(state, victim)],
    plants: [plantCard(state.rules, bait)],
    gain: lastGain(state, 2),
    ...restsOn({
      'one-strike': seatOf(victim) === seatOf(vulture) || count(state.slotsOf[VULTURE]) > 1,
      'must-take-harvest': mustTakeHarvest(state) && (rowBit(bait) & HARVEST) !== 0 && state.plants[kindOf(bait)] !== 0,
    }),
  })
  claimForage(state, seatOf(vulture), tell, true)
  orphanCub(state, victim, 'eaten', tell)
}

function whyNoStrike(state: GameState, eater: number) {
  if (has(state.slotsOf[CUB], eater)) return 'cub'
  if (!has(meaty(state), eater)) return 'not-prey'
  return has(state.paired, eater) ? 'pair' : 'already-struck'
}

export function tellStrikeMissed(state: GameState, eater: number, tell: NonNullable<Tell>): void {
  const vultures = watchingVultures(state)
  if (vultures === 0) return
  const cause = whyNoStrike(state, eater)
  tell({
    kind: 'strike-missed',
    rules: cause === 'pair' ? ['pair.safe', 'vulture.strike'] : ['vulture.strike'],
    actor: animalAt(state, firstInSeatOrder(state, vultures)),
    targets: [animalAt(state, eater)],
    cause,
    ...restsOn({ 'one-strike': cause !== 'not-prey' }),
  })
}
