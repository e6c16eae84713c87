import { count } from './bits'
import { HARVEST, kindOf, KINDS, rowBit, WHOLE_ROW } from './cards'
import { endGame } from './ending'
import { plantCard, restsOn } from './facts'
import { askOf, type GameState, type Tell } from './state'

export const counted = (rows: readonly number[]): number =>
  count(rows[0] & ~HARVEST) + count(rows[1] & ~HARVEST) + count(rows[2] & ~HARVEST)

/** `plants.refill`: every kind, and enough cards. Harvest cards count toward neither. */
export function isStocked(rows: readonly number[], needed: number): boolean {
  for (let kind = 0; kind < KINDS; kind++) if ((rows[kind] & ~HARVEST) === 0) return false
  return counted(rows) >= needed
}

/** Whether turning the whole deck would stock the table. The deck's order does not matter. */
export const canRefill = (state: GameState): boolean =>
  isStocked(
    state.plants.map((row, kind) => row | (WHOLE_ROW & ~state.turned[kind])),
    state.rules.plantsNeeded,
  )

/** Whether some order of turning ends with exactly these new cards, which already lie on the table. */
export function explainsRefill(state: GameState, turned: readonly number[]): boolean {
  const needed = state.rules.plantsNeeded
  const without = (plant: number) =>
    state.plants.map((row, kind) => (kind === kindOf(plant) ? row & ~rowBit(plant) : row))
  return (
    isStocked(state.plants, needed) && (turned.length === 0 || turned.some((last) => !isStocked(without(last), needed)))
  )
}

export function turnPlant(state: GameState, plant: number): void {
  state.plants[kindOf(plant)] |= rowBit(plant)
  state.turned[kindOf(plant)] |= rowBit(plant)
}

/** Closes a refill whose cards have been turned. One that is not `complete` ends the game. */
export function finishRefill(state: GameState, turned: readonly number[], complete: boolean, tell: Tell): void {
  // The round never starts, so the game ends in the one before.
  if (!complete && state.round > 1) state.round--
  if (tell) {
    const plants = turned.map((plant) => plantCard(state.rules, plant))
    const needed = state.rules.plantsNeeded
    const rulings = restsOn({ 'empty-deck-plays-on': complete && state.turned.every((row) => row === WHOLE_ROW) })
    tell({
      kind: 'refill',
      rules: ['plants.refill'],
      plants,
      needed,
      onTable: counted(state.plants),
      complete,
      ...rulings,
    })
    const harvest = plants.filter((plant) => plant.quality === 'harvest')
    if (harvest.length > 0) tell({ kind: 'harvest-aside', rules: ['plants.harvest-aside'], plants: harvest })
  }
  if (complete) askOf(state, 'draw')
  else endGame(state, 'plants', tell)
}
