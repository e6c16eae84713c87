import { DIETS, isGrazer, PLANT_KINDS, SPECIES, WARTHOG_DIET } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import type { Step, StepOf } from '@shared/game/steps'
import { count, has, members } from './bits'
import { CUB, HARVEST, kindOf, ROW, rowBit, TIGER, WARTHOG, WITHERED } from './cards'
import { hasCub, orphanCub } from './cub'
import {
  cubMenu,
  FALLBACK,
  hasFirstKind,
  isFallback,
  kindsWith,
  menuOf,
  mustTakeHarvest,
  WARTHOG_BITES,
  WARTHOG_KINDS,
  warthogMenu,
} from './diet'
import { animalAt, lastGain, plantCard, restsOn } from './facts'
import { claimForage, gainPlant, leaveFed, stayHungry } from './food'
import { askOf, lastFood, otherSlot, seatOf, speciesAt, type GameState, type Tell } from './state'
import { offerPrey } from './tiger'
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

/** For the herbivore or cub whose turn it is. */
export function menuFor(state: GameState, eater: number): number {
  const diet = dietOf(state, eater)
  if (diet === WARTHOG) return warthogMenu(state)
  return isCub(state, eater) ? cubMenu(state, diet) : menuOf(state, diet)
}

const fellBackTo = (state: GameState, eater: number, plant: number): boolean =>
  isFallback(dietOf(state, eater), 1 << kindOf(plant))

/** Why it could fall back to this plant, where its first kind is still on the table. */
function whyEarly(state: GameState, eater: number, plant: number): StepOf<'eat'>['early'] {
  if (!fellBackTo(state, eater, plant) || !hasFirstKind(dietOf(state, eater), kindsWith(state, ~0))) return undefined
  if (isCub(state, eater) && state.rules.options.cubDiet === 'same-kind') return 'adult'
  return has(state.menu, kindOf(plant)) ? 'withered' : 'harvest'
}

function whyThatPlant(state: GameState, eater: number, plant: number): ClauseId[] {
  const diet = dietClauses(state, eater, fellBackTo(state, eater, plant))
  if (!(rowBit(plant) & HARVEST)) return diet
  return isCub(state, eater) || !mustTakeHarvest(state) || dietOf(state, eater) === WARTHOG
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
  const [fellBack, early] = [fellBackTo(state, eater, plant), whyEarly(state, eater, plant)]
  const { loneWithered, harvestDiet } = state.rules.options
  const rows = state.plants.map((row, other) => (other === kind ? row | rowBit(plant) : row))
  const otherRow = (kindsWith(state, ~0) & WARTHOG_KINDS & ~state.menu) !== 0
  const wasSteered = () => state.bites === 0 || (otherRow && count(warthogMenu({ ...state, plants: rows })) === 1)
  return restsOn({
    'lone-withered':
      loneWithered === 'allows-fallback'
        ? early === 'withered'
        : diet !== WARTHOG && !fellBack && ((left | rowBit(plant)) & ~WITHERED) === 0,
    'must-take-harvest': mustTakeHarvest(state)
      ? isHarvest && members(left).some((place) => points[kind * ROW + place] > points[plant])
      : !isHarvest && (kindsWith(state, HARVEST) & state.menu) !== 0,
    'harvest-keeps-diet':
      harvestDiet === 'widened'
        ? early === 'harvest'
        : !isHarvest && !fellBack && (kindsWith(state, HARVEST) & FALLBACK[diet]) !== 0,
    'cub-looks-afresh': isCub(state, eater) && (fellBack || isHarvest),
    'warthog-kind': diet === WARTHOG && !state.bitten && wasSteered(),
  })
}

function eatStep(state: GameState, eater: number, plant: number): Step {
  const early = whyEarly(state, eater, plant)
  return {
    kind: 'eat',
    rules: [...whyThatPlant(state, eater, plant), ...(has(state.paired, eater) ? ['pair.form' as const] : [])],
    actor: animalAt(state, eater),
    plants: [plantCard(state.rules, plant)],
    gain: lastGain(state, 1),
    fallback: fellBackTo(state, eater, plant),
    ...(early && { early }),
    ...((rowBit(plant) & HARVEST) !== 0 && !mustTakeHarvest(state) && { freely: true }),
    ...adultFact(state, eater),
    ...eatRulings(state, eater, plant),
  }
}

function hungryStep(state: GameState, eater: number): Step {
  const species = SPECIES[dietOf(state, eater)]
  const tooFew = species === 'warthog' && (kindsWith(state, ~0) & WARTHOG_KINDS) !== 0
  if (isCub(state, eater) && state.rules.options.cubDiet === 'same-kind') {
    return {
      kind: 'hungry',
      rules: ['feed.leave', 'cub.eat'],
      actor: animalAt(state, eater),
      wanted: [PLANT_KINDS[kindOf(lastFood(state))]],
      ...adultFact(state, eater),
      rulings: ['cub-looks-afresh'],
    }
  }
  return {
    kind: 'hungry',
    rules: ['feed.leave', ...dietClauses(state, eater, true)],
    actor: animalAt(state, eater),
    wanted: isGrazer(species) ? [DIETS[species].first, ...DIETS[species].fallback] : [...WARTHOG_DIET],
    ...adultFact(state, eater),
    ...(tooFew && { tooFew, rulings: ['warthog-kind'] }),
  }
}

/** True if the herbivore or cub has something to choose from; otherwise it goes hungry. */
function offerPlants(state: GameState, eater: number, tell: Tell): boolean {
  state.menu = menuFor(state, eater)
  if (state.menu === 0) {
    stayHungry(state, eater)
    tell?.(hungryStep(state, eater))
    orphanCub(state, eater, 'hungry', tell)
    return false
  }
  state.bites = 1
  askOf(state, speciesAt(state, eater) === WARTHOG ? 'warthog' : 'plant', eater)
  return true
}

/** Goes down the queue. True if an animal now has to choose. */
export function askNextFeeder(state: GameState, tell: Tell): boolean {
  while (state.turn < state.queue.length) {
    const eater = state.queue[state.turn++]
    if (!has(state.present, eater)) continue
    if (speciesAt(state, eater) === TIGER ? offerPrey(state, eater, tell) : offerPlants(state, eater, tell)) return true
  }
  return false
}

/** The actor could eat, and stays on the table hungry instead. */
export function declineFood(state: GameState, tell: Tell): void {
  const eater = state.actor
  stayHungry(state, eater)
  tell?.({ kind: 'pass', rules: ['feed.leave'], actor: animalAt(state, eater), rulings: ['must-eat'] })
  orphanCub(state, eater, 'declined', tell)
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

  gainPlant(state, seatOf(eater), plant, eater)
  if (--state.bites === 0) leaveFed(state, eater)
  tell?.(eatStep(state, eater, plant))
  state.bitten = state.bites > 0
  claimForage(state, seatOf(eater), tell)
  if (tell && isBait) tellStrikeMissed(state, eater, tell)
  return state.bites > 0 || (hasCub(state, eater) && offerPlants(state, otherSlot(eater), tell))
}
