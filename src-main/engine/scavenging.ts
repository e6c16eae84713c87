import type { ClauseId } from '@shared/game/clauses'
import { count, has } from './bits'
import { NONE, VULTURE } from './cards'
import { orphanCub } from './cub'
import { animalAt, lastGain, plantCard, restsOn } from './facts'
import { claimForage, gainMeat, leaveFed, losePlant, stayHungry } from './food'
import { tellPairsSafe } from './pairs'
import { firstInSeatOrder, meaty, pairs, prey } from './slots'
import { askOf, seatOf, type GameState, type Tell } from './state'
import { watchingVultures } from './vulture'

const isDuel = (state: GameState): boolean => state.rules.players === 2
export const scavengeClause = (state: GameState): ClauseId =>
  isDuel(state) ? 'vulture.two-players' : 'vulture.scavenge'

/** The prey that a vulture may take: any left hungry or, with two players, the last in the queue, fed or not. */
export function scavengeTargets(state: GameState): number {
  if (!isDuel(state)) return prey(state) & state.present
  const uneaten = prey(state) & ~state.eaten
  for (let i = state.queue.length - 1; i >= 0; i--) if (has(uneaten, state.queue[i])) return 1 << state.queue[i]
  return 0
}

/** The most meat, with ties to the earliest in the queue. */
export function defaultScavengeTarget(state: GameState): number {
  const targets = scavengeTargets(state)
  const meatAt = (slot: number) => state.rules.meat[state.played[slot]]
  let best = NONE
  for (const slot of state.queue) if (has(targets, slot) && (best === NONE || meatAt(slot) > meatAt(best))) best = slot
  return best
}

/** Goes through the vultures that have yet to act, in seat order. True if one now has to choose. */
export function askNextVulture(state: GameState, tell: Tell): boolean {
  const spoiled = state.baitTaken && state.rules.options.vultureScavenges === 'if-no-bait-taken'
  for (;;) {
    const vulture = firstInSeatOrder(state, watchingVultures(state) & ~state.hungry)
    if (vulture === NONE) return false
    if (tell && !spoiled) {
      tellPairsSafe(state, vulture, pairs(state) & meaty(state) & (isDuel(state) ? ~0 : state.present), tell)
    }
    if (!spoiled && scavengeTargets(state) !== 0) {
      askOf(state, 'scavenge', vulture)
      return true
    }
    stayHungry(state, vulture)
    const cause = spoiled ? 'bait-taken' : 'no-prey'
    tell?.({ kind: 'scavenge-none', rules: [scavengeClause(state)], actor: animalAt(state, vulture), cause })
  }
}

export function scavenge(state: GameState, victim: number, tell: Tell): void {
  const vulture = state.actor
  const losesPlant = has(state.fed, victim) && state.rules.options.twoPlayerPlants === 'lost'
  const lost = losesPlant ? losePlant(state, victim) : NONE
  gainMeat(state, seatOf(vulture), victim)
  leaveFed(state, vulture)
  tell?.({
    kind: 'scavenge',
    rules: [scavengeClause(state)],
    actor: animalAt(state, vulture),
    targets: [animalAt(state, victim)],
    gain: lastGain(state, 1),
    hadFed: has(state.fed, victim),
    ...(losesPlant && { lost: plantCard(state.rules, lost) }),
    ...restsOn({
      'must-scavenge': !isDuel(state) && (seatOf(victim) === seatOf(vulture) || scavengeTargets(state) !== 0),
      'two-player-prey': isDuel(state) && (has(state.fed, victim) || count(state.slotsOf[VULTURE] & state.fed) > 1),
    }),
  })
  claimForage(state, seatOf(vulture), tell)
  orphanCub(state, victim, 'eaten', tell)
}
