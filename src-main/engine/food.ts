import { has } from './bits'
import { kindOf, meatOf, NONE, PLANTS, rowBit, WITHERED } from './cards'
import { restsOn } from './facts'
import { foodOf, mealOf, otherSlot, seatOf, type GameState, type Tell } from './state'

export function gainPlant(state: GameState, seat: number, plant: number): void {
  state.plants[kindOf(plant)] &= ~rowBit(plant)
  state.points[seat] += state.rules.points[plant]
  state.meals.push(mealOf(seat, plant))
}

export function gainMeat(state: GameState, seat: number, victim: number): void {
  const card = state.played[victim]
  state.present &= ~(1 << victim)
  state.eaten |= 1 << victim
  state.points[seat] += state.rules.meat[card]
  state.meals.push(mealOf(seat, meatOf(seatOf(victim), card)))
}

const unitAt = (state: GameState, slot: number): number =>
  has(state.paired, slot) ? (1 << slot) | (1 << otherSlot(slot)) : 1 << slot

/** `feed.leave` */
export function leaveFed(state: GameState, slot: number): void {
  state.fed |= unitAt(state, slot)
  state.present &= ~unitAt(state, slot)
}

export function stayHungry(state: GameState, slot: number): void {
  state.hungry |= unitAt(state, slot)
}

/** `round.forage`, for a seat that has just gained food. */
export function claimForage(state: GameState, seat: number, tell: Tell): void {
  if (state.forager !== NONE) return
  state.forager = seat
  if (!tell) return
  const food = foodOf(state.meals[state.meals.length - 1])
  const isOdd = food >= PLANTS || (rowBit(food) & WITHERED) !== 0
  tell({ kind: 'forage', rules: ['round.forage'], seat, ...restsOn({ 'any-food-forages': isOdd }) })
}
