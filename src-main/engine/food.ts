import { has, members } from './bits'
import { kindOf, meatOf, NONE, PLANTS, rowBit, WITHERED } from './cards'
import { restsOn } from './facts'
import { foodOf, lastFood, mealOf, otherSlot, seatOf, slotOfMeal, type GameState, type Tell } from './state'

export function gainPlant(state: GameState, seat: number, plant: number, eater = seat * 2): void {
  state.plants[kindOf(plant)] &= ~rowBit(plant)
  state.points[seat] += state.rules.points[plant]
  state.meals.push(mealOf(eater, plant))
}

export function gainMeat(state: GameState, seat: number, victim: number): void {
  const card = state.played[victim]
  state.present &= ~(1 << victim)
  state.eaten |= 1 << victim
  state.points[seat] += state.rules.meat[card]
  state.meals.push(mealOf(seat * 2, meatOf(seatOf(victim), card)))
}

/** Discards the plant that the animal in this slot has just eaten, and returns it. */
export function losePlant(state: GameState, slot: number): number {
  const { meals } = state
  let at = meals.length - 1
  while (slotOfMeal(meals[at]) !== slot || foodOf(meals[at]) >= PLANTS) at--
  const plant = foodOf(meals.splice(at, 1)[0])
  state.points[seatOf(slot)] -= state.rules.points[plant]
  return plant
}

const unitAt = (state: GameState, slot: number): number =>
  has(state.paired, slot) ? (1 << slot) | (1 << otherSlot(slot)) : 1 << slot

/** The slot, and with it the other half of a pair. */
export const unitOf = (state: GameState, slot: number): number[] => members(unitAt(state, slot))

/** `feed.leave` */
export function leaveFed(state: GameState, slot: number): void {
  state.fed |= unitAt(state, slot)
  state.present &= ~unitAt(state, slot)
}

export function stayHungry(state: GameState, slot: number): void {
  state.hungry |= unitAt(state, slot)
}

const isWithered = (food: number): boolean => food < PLANTS && (rowBit(food) & WITHERED) !== 0

function winsForage({ rules: { options } }: GameState, food: number): boolean {
  if (food >= PLANTS) return options.forageByMeat === 'yes'
  return options.forageByWithered === 'yes' || !isWithered(food)
}

/** `round.forage`, for a seat that has just gained food, be it a plant `withMeat`, as in a strike. */
export function claimForage(state: GameState, seat: number, tell: Tell, withMeat = false): void {
  if (state.forager !== NONE) return
  const food = lastFood(state)
  if (!winsForage(state, food) && !(withMeat && winsForage(state, PLANTS))) {
    state.passedOver = true
    return
  }
  state.forager = seat
  const { passedOver } = state
  tell?.({
    kind: 'forage',
    rules: ['round.forage'],
    seat,
    ...(passedOver && { passedOver }),
    ...restsOn({ 'any-food-forages': passedOver || food >= PLANTS || isWithered(food) }),
  })
}
