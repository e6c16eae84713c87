import { DIETS, isGrazer, SPECIES, WARTHOG_DIET } from '@shared/game/cards'
import { count, has, lowest, members } from './bits'
import { HARVEST, KINDS, kindsMask, NONE, ROW, rowBit } from './cards'
import type { GameState } from './state'

// A menu is a mask of the plant kinds that an animal may eat from right now.

const FIRST_KIND = SPECIES.map((species) => (isGrazer(species) ? kindsMask([DIETS[species].first]) : 0))
export const FALLBACK = SPECIES.map((species) => (isGrazer(species) ? kindsMask(DIETS[species].fallback) : 0))
export const WARTHOG_KINDS = kindsMask(WARTHOG_DIET)

export const WARTHOG_BITES = 2

/** The kinds that have a card on the table in one of these places of a row. */
export const kindsWith = ({ plants }: GameState, places: number): number =>
  (plants[0] & places ? 1 : 0) | (plants[1] & places ? 2 : 0) | (plants[2] & places ? 4 : 0)

/** The first kind while any card of it is left, and only then the fallback. */
export function menuOf(state: GameState, species: number): number {
  const onTable = kindsWith(state, ~0)
  return FIRST_KIND[species] & onTable || FALLBACK[species] & onTable
}

export const isFallback = (species: number, menu: number): boolean => (FALLBACK[species] & menu) !== 0

/** `harvest.first`: the places of a row that the menu allows. */
const allowedPlaces = (state: GameState, menu: number): number => (kindsWith(state, HARVEST) & menu ? HARVEST : ~0)

/** Every plant that the actor may take, twins included. */
export function ediblePlants(state: GameState): number[] {
  const places = allowedPlaces(state, state.menu)
  return members(state.menu).flatMap((kind) => members(state.plants[kind] & places).map((place) => kind * ROW + place))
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
  const places = allowedPlaces(state, state.menu)
  let best = NONE
  for (let kind = 0; kind < KINDS; kind++) {
    const plant = has(state.menu, kind) ? bestInRow(state, kind, state.plants[kind] & places) : NONE
    if (plant !== NONE && (best === NONE || points[plant] > points[best])) best = plant
  }
  return best
}

/** `warthog.eat`: kinds with a harvest card come first, then kinds with enough cards for both bites. */
export function warthogMenu(state: GameState): number {
  const onTable = WARTHOG_KINDS & kindsWith(state, ~0)
  const kinds = onTable & kindsWith(state, HARVEST) || onTable
  let plentiful = 0
  for (let kind = 0; kind < KINDS; kind++) if (count(state.plants[kind]) >= WARTHOG_BITES) plentiful |= 1 << kind
  return kinds & plentiful || kinds
}

function warthogTotal(state: GameState, kind: number): number {
  let row = state.plants[kind]
  let total = 0
  for (let bite = 0; bite < WARTHOG_BITES && row !== 0; bite++) {
    const plant = bestInRow(state, kind, row & HARVEST || row)
    total += state.rules.points[plant]
    row &= ~rowBit(plant)
  }
  return total
}

export const defaultWarthogKind = (state: GameState): number =>
  members(state.menu).reduce((best, kind) => (warthogTotal(state, kind) > warthogTotal(state, best) ? kind : best))
