import { totalValue, type AnimalCard, type FoodCard, type PlantCard } from '@shared/game/cards'
import type { RulingId } from '@shared/game/clauses'
import type { Animal, Gain } from '@shared/game/steps'
import { has, members } from './bits'
import { cardOfMeat, ownerOfMeat, PLANTS } from './cards'
import type { Box } from './rules'
import { eaterOf, foodOf, otherSlot, placeOf, seatOf, seatOrder, type GameState } from './state'

// Integer cards, spelled out for steps and frames.

export const animalCard = (box: Box, owner: number, card: number): AnimalCard => ({
  key: `a${owner}.${card}`,
  owner,
  ...box.animals[card],
})

export const plantCard = (box: Box, plant: number): PlantCard => ({ key: `p${plant}`, ...box.plants[plant] })

export const foodCard = (box: Box, food: number): FoodCard =>
  food < PLANTS ? plantCard(box, food) : animalCard(box, ownerOfMeat(food), cardOfMeat(food))

export const foodName = (box: Box, food: number): string =>
  food < PLANTS ? box.plantNames[food] : box.animalNames[cardOfMeat(food)]

/** Each seat's food, leaving out the first `since` meals of the game. */
export function foodBySeat(state: GameState, since = 0): number[][] {
  const piles = state.points.map((): number[] => [])
  for (const meal of state.meals.slice(since)) piles[eaterOf(meal)].push(foodOf(meal))
  return piles
}

export function animalAt(state: GameState, slot: number): Animal {
  const cardAt = (at: number) => animalCard(state.rules, seatOf(at), state.played[at])
  const { seat, side } = placeOf(slot)
  const animal: Animal = { seat, side, card: cardAt(slot) }
  if (animal.card.strength !== undefined) animal.strength = state.strength[slot]
  if (has(state.paired, slot)) animal.partner = cardAt(otherSlot(slot))
  return animal
}

export const animalsIn = (state: GameState, slots: number): Animal[] =>
  seatOrder(state)
    .filter((slot) => has(slots, slot))
    .map((slot) => animalAt(state, slot))

export const handCards = (state: GameState, seat: number): number[] => members(state.hands[seat])

/** The `rulings` of a step or a cause: those that are given as true. */
export function restsOn(tests: Partial<Record<RulingId, boolean>>): { rulings?: RulingId[] } {
  const rulings = (Object.keys(tests) as RulingId[]).filter((id) => tests[id])
  return rulings.length > 0 ? { rulings } : {}
}

/** The last `cards` food cards gained, all by one seat. */
export function lastGain(state: GameState, cards: number): Gain {
  const meals = state.meals.slice(-cards)
  const food = meals.map((meal) => foodCard(state.rules, foodOf(meal)))
  return { seat: eaterOf(meals[0]), cards: food, points: totalValue(food) }
}
