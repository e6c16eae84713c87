import type { StepOf } from '@shared/game/steps'
import { restsOn } from './facts'
import { askOf, eaterOf, type GameState, type Tell } from './state'

function leadersBy(seats: number[], score: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(score))
  return seats.filter((seat) => score(seat) === best)
}

export const mostPoints = (state: GameState): number[] =>
  leadersBy([...state.points.keys()], (seat) => state.points[seat])

/** `end.winner`: most points, then most food cards; still level, the win is shared. */
export function winnersOf(state: GameState): number[] {
  const level = mostPoints(state)
  if (level.length === 1) return level
  return leadersBy(level, (seat) => state.meals.filter((meal) => eaterOf(meal) === seat).length)
}

export function tellEnd(state: GameState, cause: StepOf<'end'>['cause'], winners: number[], tell: Tell): void {
  tell?.({ kind: 'end', rules: [cause === 'remembered' ? 'end.winner' : `end.${cause}`], cause })
  tell?.({
    kind: 'winner',
    rules: ['end.winner'],
    winners,
    points: state.points[winners[0]],
    byFoodCards: mostPoints(state).length > winners.length,
    ...restsOn({ 'every-card-counts': cause !== 'remembered' && mostPoints(state).length > 1 }),
  })
}

export function endGame(state: GameState, cause: 'decks' | 'plants', tell: Tell): void {
  askOf(state, 'over')
  if (tell) tellEnd(state, cause, winnersOf(state), tell)
}
