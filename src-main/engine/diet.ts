import { DIETS, isGrazer, SPECIES, WARTHOG_DIET } from '@shared/game/cards'
import { count, has, lowest, members } from './bits'
import { HARVEST, kindOf, KINDS, kindsMask, NONE, ROW, rowBit, WITHERED } from './cards'
import { lastFood, type GameState } from './state'

// A menu is a mask of the plant kinds that an animal may eat from right now. The three bits above those are kinds of
// which it may eat only the harvest cards.

const FIRST_KIND = SPECIES.map((species) => (isGrazer(species) ? kindsMask([DIETS[species].first]) : 0))
export const FALLBACK = SPECIES.map((species) => (isGrazer(species) ? kindsMask(DIETS[species].fallback) : 0))
export const WARTHOG_KINDS = kindsMask(WARTHOG_DIET)

export const WARTHOG_BITES = 2

export const mayDecline = (state: GameState): boolean => state.rules.options.takingFood === 'optional'
export const mustTakeHarvest = (state: GameState): boolean => state.rules.options.takingHarvest === 'compulsory'

/** The kinds that have a card on the table in one of these places of a row. */
export const kindsWith = ({ plants }: GameState, places: number): number =>
  (plants[0] & places ? 1 : 0) | (plants[1] & places ? 2 : 0) | (plants[2] & places ? 4 : 0)

/** The first kind while any card of it is left, and only then the fallback, unless an option lets it fall back early. */
export function menuOf(state: GameState, species: number): number {
  const onTable = kindsWith(state, ~0)
  const first = FIRST_KIND[species] & onTable
  const { loneWithered, harvestDiet } = state.rules.options
  if (first === 0 || (loneWithered === 'allows-fallback' && !(first & kindsWith(state, ~WITHERED))))
    return first | (FALLBACK[species] & onTable)
  return harvestDiet === 'widened' ? first | ((FALLBACK[species] & kindsWith(state, HARVEST)) << KINDS) : first
}

/** For a cub whose adult has just eaten. */
export const cubMenu = (state: GameState, species: number): number =>
  state.rules.options.cubDiet === 'same-kind'
    ? (1 << kindOf(lastFood(state))) & kindsWith(state, ~0)
    : menuOf(state, species)

export const hasFirstKind = (species: number, menu: number): boolean => (FIRST_KIND[species] & menu) !== 0
export const isFallback = (species: number, menu: number): boolean =>
  !hasFirstKind(species, menu) && (FALLBACK[species] & menu) !== 0

/** `harvest.first`: whether the menu leaves nothing but harvest cards. */
export const isHarvestDue = (state: GameState, menu: number): boolean =>
  (kindsWith(state, HARVEST) & (menu | (menu >> KINDS))) !== 0 && mustTakeHarvest(state)

function edibleInRow({ menu, plants }: GameState, kind: number, harvestDue: boolean): number {
  if (has(menu, kind)) return harvestDue ? plants[kind] & HARVEST : plants[kind]
  return has(menu, kind + KINDS) ? plants[kind] & HARVEST : 0
}

/** Every plant that the actor may take, twins included. */
export function ediblePlants(state: GameState): number[] {
  const harvestDue = isHarvestDue(state, state.menu)
  return state.plants.flatMap((_, kind) =>
    members(edibleInRow(state, kind, harvestDue)).map((place) => kind * ROW + place),
  )
}

function bestInRow(state: GameState, kind: number, row: number): number {
  const { points } = state.rules
  let best = NONE
  for (let rest = row; rest !== 0; rest &= rest - 1) {
    const plant = kind * ROW + lowest(rest)
    if (best === NONE || points[plant] > points[best]) best = plant
  }
  return best
}

/** The most points, with ties in the order grass, banana, nut. */
export function defaultPlant(state: GameState): number {
  const { points } = state.rules
  const harvestDue = isHarvestDue(state, state.menu)
  let best = NONE
  for (let kind = 0; kind < KINDS; kind++) {
    const row = edibleInRow(state, kind, harvestDue)
    if (row === 0) continue
    const plant = bestInRow(state, kind, row)
    if (best === NONE || points[plant] > points[best]) best = plant
  }
  return best
}

/** `warthog.eat`: kinds with a harvest card come first, then kinds with enough cards for both bites. */
export function warthogMenu(state: GameState): number {
  let plentiful = 0
  for (let kind = 0; kind < KINDS; kind++) if (count(state.plants[kind]) >= WARTHOG_BITES) plentiful |= 1 << kind
  const onTable = WARTHOG_KINDS & (state.rules.options.warthogLastCard === 'left' ? plentiful : kindsWith(state, ~0))
  const kinds = (mustTakeHarvest(state) && onTable & kindsWith(state, HARVEST)) || onTable
  return kinds & plentiful || kinds
}

export function warthogTotal(state: GameState, kind: number): number {
  let row = state.plants[kind]
  let total = 0
  for (let bite = 0; bite < WARTHOG_BITES && row !== 0; bite++) {
    const plant = bestInRow(state, kind, (mustTakeHarvest(state) && row & HARVEST) || row)
    total += state.rules.points[plant]
    row &= ~rowBit(plant)
  }
  return total
}

export const defaultWarthogKind = (state: GameState): number =>
  members(state.menu).reduce((best, kind) => (warthogTotal(state, kind) > warthogTotal(state, best) ? kind : best))
