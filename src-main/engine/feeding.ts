import { DIETS, isGrazer, SPECIES, WARTHOG_DIET } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import type { Step } from '@shared/game/steps'
import { count, has, members } from './bits'
import { CUB, HARVEST, kindOf, ROW, rowBit, TIGER, WARTHOG, WITHERED } from './cards'
import { hasCub, orphanCub } from './cub'
import { FALLBACK, isFallback, kindsWith, menuOf, WARTHOG_BITES, WARTHOG_KINDS, warthogMenu } from './diet'
import { animalAt, lastGain, plantCard, restsOn } from './facts'
import { claimForage, gainPlant, leaveFed, stayHungry } from './food'
import { askOf, otherSlot, seatOf, speciesAt, type GameState, type Tell } from './state'
import { hunt } from './tiger'
import { provokesStrike, strike, tellStrikeMissed } from './vulture'

const isCub = (state: GameState, slot: number): boolean => speciesAt(state, slot) === CUB

/** A cub eats by its adult's diet. */
export const dietOf = (state: GameState, slot: number): number =>
  speciesAt(state, isCub(state, slot) ? otherSlot(slot) : slot)

export function dietClauses(state: GameState, eater: number, fallback: boolean): ClauseId[] {
  const species = SPECIES[dietOf(state, eater)]
  const diet: ClauseId = isGrazer(species) ? `${species}.${fallback ? 'fallback' : 'eat'}` : 'warthog.eat'
  return isCub(state, eater) ? ['cub.eat', diet] : [diet]
}

function whyThatPlant(state: GameState, eater: number, plant: number): ClauseId[] {
  const diet = dietClauses(state, eater, isFallback(dietOf(state, eater), state.menu))
  if (!(rowBit(plant) & HARVEST)) return diet
  return isCub(state, eater) || dietOf(state, eater) === WARTHOG
    ? [...diet, 'harvest.first']
    : ['harvest.first', ...diet]
}

const adultFact = (state: GameState, eater: number) =>
  isCub(state, eater) ? { adult: animalAt(state, otherSlot(eater)) } : {}

/** The rulings that left no other choice than this plant, which has just been eaten. */
function eatRulings(state: GameState, eater: number, plant: number) {
  const [diet, kind, { points }] = [dietOf(state, eater), kindOf(plant), state.rules]
  const left = state.plants[kind]
  const isHarvest = (rowBit(plant) & HARVEST) !== 0
  const fellBack = isFallback(diet, state.menu)
  const rows = state.plants.map((row, other) => (other === kind ? row | rowBit(plant) : row))
  const otherRow = (kindsWith(state, ~0) & WARTHOG_KINDS & ~state.menu) !== 0
  const wasSteered = () => state.bites === 0 || (otherRow && count(warthogMenu({ ...state, plants: rows })) === 1)
  return restsOn({
    'lone-withered': diet !== WARTHOG && !fellBack && ((left | rowBit(plant)) & ~WITHERED) === 0,
    'must-take-harvest': isHarvest && members(left).some((place) => points[kind * ROW + place] > points[plant]),
    'harvest-keeps-diet': !isHarvest && !fellBack && (kindsWith(state, HARVEST) & FALLBACK[diet]) !== 0,
    'cub-looks-afresh': isCub(state, eater) && (fellBack || isHarvest),
    'warthog-kind': diet === WARTHOG && !state.bitten && wasSteered(),
  })
}

function eatStep(state: GameState, eater: number, plant: number): Step {
  return {
    kind: 'eat',
    rules: [...whyThatPlant(state, eater, plant), ...(has(state.paired, eater) ? ['pair.form' as const] : [])],
    actor: animalAt(state, eater),
    plants: [plantCard(state.rules, plant)],
    gain: lastGain(state, 1),
    fallback: isFallback(dietOf(state, eater), state.menu),
    ...adultFact(state, eater),
    ...eatRulings(state, eater, plant),
  }
}

function hungryStep(state: GameState, eater: number): Step {
  const species = SPECIES[dietOf(state, eater)]
  return {
    kind: 'hungry',
    rules: ['feed.leave', ...dietClauses(state, eater, true)],
    actor: animalAt(state, eater),
    wanted: isGrazer(species) ? [DIETS[species].first, ...DIETS[species].fallback] : [...WARTHOG_DIET],
    ...adultFact(state, eater),
  }
}

/** True if the herbivore or cub has something to choose from; otherwise it goes hungry. */
function offerPlants(state: GameState, eater: number, tell: Tell): boolean {
  const diet = dietOf(state, eater)
  state.menu = diet === WARTHOG ? warthogMenu(state) : menuOf(state, diet)
  if (state.menu === 0) {
    stayHungry(state, eater)
    tell?.(hungryStep(state, eater))
    orphanCub(state, eater, 'hungry', tell)
    return false
  }
  state.bites = 1
  askOf(state, diet === WARTHOG ? 'warthog' : 'plant', eater)
  return true
}

/** Goes down the queue. True if an animal now has to choose. */
export function askNextFeeder(state: GameState, tell: Tell): boolean {
  while (state.turn < state.queue.length) {
    const eater = state.queue[state.turn++]
    if (!has(state.present, eater)) continue
    if (speciesAt(state, eater) === TIGER) hunt(state, eater, tell)
    else if (offerPlants(state, eater, tell)) return true
  }
  return false
}

export function pickWarthogKind(state: GameState, kind: number): void {
  state.menu = 1 << kind
  state.bites = Math.min(WARTHOG_BITES, count(state.plants[kind]))
  askOf(state, 'plant', state.actor)
}

/** The actor goes for a plant. True if its turn goes on, with a warthog's second card or with its cub. */
export function goForPlant(state: GameState, plant: number, tell: Tell): boolean {
  const eater = state.actor
  const isBait = (rowBit(plant) & state.rules.bait) !== 0
  state.baitTaken ||= isBait
  if (isBait && provokesStrike(state, eater)) {
    strike(state, eater, plant, tell ? whyThatPlant(state, eater, plant) : [], tell)
    return false
  }

  gainPlant(state, seatOf(eater), plant)
  if (--state.bites === 0) leaveFed(state, eater)
  tell?.(eatStep(state, eater, plant))
  state.bitten = state.bites > 0
  claimForage(state, seatOf(eater), tell)
  if (tell && isBait) tellStrikeMissed(state, eater, tell)
  return state.bites > 0 || (hasCub(state, eater) && offerPlants(state, otherSlot(eater), tell))
}
