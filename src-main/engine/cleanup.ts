import { NONE } from './cards'
import { endGame } from './ending'
import { restsOn } from './facts'
import { askOf, type GameState, type Tell } from './state'

export const nextLeader = (state: GameState): number => (state.forager === NONE ? state.leader : state.forager)

export function clearAnimals(state: GameState): void {
  for (let slot = 0; slot < state.played.length; slot++) state.played[slot] = state.landedOn[slot] = NONE
  for (let species = 0; species < state.slotsOf.length; species++) state.slotsOf[species] = 0
  state.present = state.paired = state.batted = state.hungry = state.fed = state.eaten = 0
  state.revealed = state.baitTaken = state.struck = state.passedOver = false
  state.queue = []
  state.turn = 0
  state.forager = NONE
}

export function cleanUp(state: GameState, tell?: Tell): void {
  const passedOver = state.forager === NONE && state.passedOver
  const anyoneAte = state.forager !== NONE || passedOver
  const last = state.round >= state.rules.options.rounds
  state.leader = nextLeader(state)
  clearAnimals(state)
  tell?.({
    kind: 'cleanup',
    rules: ['round.cleanup', 'round.forage'],
    leader: state.leader,
    anyoneAte,
    last,
    ...(passedOver && { passedOver }),
    ...restsOn({ 'any-food-forages': passedOver, 'leader-stays': !anyoneAte || passedOver }),
  })
  if (last) return endGame(state, 'decks', tell)
  state.round++
  askOf(state, 'refill')
}
