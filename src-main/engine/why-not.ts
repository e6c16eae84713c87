import { DIETS, isGrazer, PLANT_KINDS, SPECIES, type Grazer } from '@shared/game/cards'
import type { Cause } from '@shared/game/causes'
import type { Step } from '@shared/game/steps'
import { batTargets } from './bats'
import { count, has, lowest, maskOf, members } from './bits'
import { CUB, HARVEST, kindOf, KINDS, NONE, ROW, rowBit, SNAKE, SPECIES_OF, WITHERED } from './cards'
import { hasCub } from './cub'
import {
  defaultPlant,
  defaultWarthogKind,
  isFallback,
  isHarvestDue,
  kindsWith,
  mayDecline,
  mustTakeHarvest,
  WARTHOG_BITES,
  WARTHOG_KINDS,
  warthogMenu,
} from './diet'
import { animalAt, restsOn } from './facts'
import { dietOf, menuFor } from './feeding'
import { refusePlay } from './play'
import { mustPrecede, tiePairs } from './queue'
import { counted } from './refill'
import { scavengeClause } from './scavenging'
import { firstInSeatOrder, firstOfTied, herbivores, meaty, strongest, units, withStrength } from './slots'
import { scaredSlots } from './snake'
import { lastFood, otherSlot, seatOf, slotAt, speciesAt, type GameState } from './state'
import { strongestPrey } from './tiger'

// The cause of each wrong answer, read from the state in which it was given. Playing a game never comes here.

const speciesOf = (state: GameState, slot: number) => SPECIES[speciesAt(state, slot)]
const printedAt = (state: GameState, slot: number): number => state.rules.strength[state.played[slot]]

/** For a table that is not stocked yet. */
export function whyNotStocked(state: GameState): Cause {
  const { players, plantsNeeded: needed } = state.rules
  const lacking = (places: number) => PLANT_KINDS.find((_, kind) => !has(kindsWith(state, places), kind))
  const cards = state.plants.reduce((sum, row) => sum + count(row), 0)
  if (!lacking(~0) && cards >= needed) return { code: 'harvest-counted', clause: 'plants.harvest-aside' }
  const kind = lacking(~0) ?? lacking(~HARVEST)
  if (kind) return { code: 'kind-missing', clause: 'plants.refill', kind }
  return { code: 'too-few-plants', clause: 'plants.refill', players, needed, counted: counted(state.plants) }
}

/** For two different cards that the seat has yet to play. Nothing, if they may go. */
export function whyNotPlay(state: GameState, seat: number, up: number, down: number): Cause | undefined {
  const code = refusePlay(state, seat, up, down)
  if (code !== 'cub-alone') return code && { code: 'not-in-hand', clause: 'setup.hands' }
  return { code, clause: 'cub.escort', species: SPECIES[SPECIES_OF[SPECIES_OF[up] === CUB ? down : up]] }
}

/** Nothing, if a bat may land there. */
export function whyNotBat(state: GameState, slot: number): Cause | undefined {
  if (has(batTargets(state), slot)) return undefined
  if (has(state.batted, slot)) return { code: 'two-bats', clause: 'bat.weaken' }
  if (has(state.paired, slot)) return { code: 'bat-on-pair', clause: 'pair.safe' }
  if (has(herbivores(state), slot))
    return { code: 'bat-on-scared', clause: 'snake.scare', rulings: ['bat-before-snake'] }
  const species = speciesOf(state, slot)
  return { code: species === 'tiger' ? 'bat-on-tiger' : 'bat-on-other', clause: 'bat.weaken', species }
}

/** For slots that are not exactly those that the snake scares. */
export function whyNotScared(state: GameState, slots: number[]): Cause {
  const clause = 'snake.scare'
  const [scared, snakes] = [scaredSlots(state), state.slotsOf[SNAKE]]
  const [extra, missed] = [maskOf(slots) & ~scared, scared & ~maskOf(slots)]
  const first = (mask: number) => animalAt(state, firstInSeatOrder(state, mask))
  if (extra & ~withStrength(state)) return { code: 'no-strength', clause }
  if (extra & state.paired) return { code: 'scares-pair', clause: 'pair.safe' }
  if (scared === 0) return { code: 'pair-shields', clause, rulings: ['snake-skips-pairs'] }
  if (count(snakes) > 1 && missed === 0) return { code: 'snakes-twice', clause: 'snake.once' }
  const top = state.strength[firstInSeatOrder(state, scared)]
  const weakened = maskOf(members(extra).filter((slot) => printedAt(state, slot) >= top))
  if (weakened)
    return { code: 'bat-forgotten:snake', clause: 'bat.weaken', rulings: ['bat-before-snake'], picked: first(weakened) }
  const pairIsStronger = (strongest(state, units(state)) & scared) === 0
  const passedPair = { pairIsStronger, ...restsOn({ 'snake-skips-pairs': pairIsStronger }) }
  const own = maskOf(members(missed).filter((slot) => has(snakes, otherSlot(slot))))
  if (own) return { code: 'own-animal-spared', clause, due: first(own), ...passedPair }
  if (extra) return { code: 'weaker-scared', clause, picked: first(extra) }
  return slots.length > 0
    ? { code: 'tie-missed', clause }
    : { code: 'nobody-scared', clause, due: first(scared), ...passedPair }
}

function whyHeldBack(state: GameState, slot: number, ahead: readonly number[]): Cause {
  const [clause, pairs] = ['tie.pair' as const, tiePairs(state)]
  const rivals = maskOf(ahead.filter((unit) => mustPrecede(state, unit, slot)))
  const ownSpecies = !has(pairs, slot)
  const isByCub = ownSpecies ? rivals !== 0 && !(rivals & state.paired) : !has(state.paired, slot)
  if (isByCub) return { code: 'pair-tie:cub', clause, rulings: ['cub-makes-no-pair'], ownSpecies }
  return { code: ownSpecies ? 'pair-tie:own-species' : 'pair-tie:other-species', clause }
}

/** Why the unit in `slot` does not have an earlier `place` in the queue. */
export function whyNotSooner(state: GameState, slot: number, place: number): Cause {
  const ahead = state.queue.slice(place, state.queue.indexOf(slot))
  const [picked, due] = [animalAt(state, slot), animalAt(state, ahead[0])]
  const sitsSooner = firstOfTied(state, maskOf([slot, ahead[0]])) === slot
  if (picked.card.species === 'warthog' && due.card.species !== 'warthog')
    return { code: 'warthog-early', clause: 'feed.order' }
  if (picked.strength === due.strength) {
    // A unit is passed over for a later seat only when `tie.pair` holds it back, be it behind a third.
    if (sitsSooner || mustPrecede(state, ahead[0], slot)) return whyHeldBack(state, slot, ahead)
    if (picked.seat === due.seat)
      return {
        code: due.side === 'up' ? 'tie-ignored:side' : 'tie-ignored:face-down',
        clause: 'tie.seat',
        rulings: ['face-up-first'],
      }
    return { code: 'tie-ignored:seat', clause: 'tie.seat', due, leader: state.leader }
  }
  if (printedAt(state, slot) + (picked.partner?.strength ?? 0) < state.strength[ahead[0]])
    return { code: sitsSooner ? 'seat-order' : 'weaker-first', clause: 'feed.order', picked, due }
  if (picked.partner) return { code: 'pair-added', clause: 'pair.form', picked }
  return { code: 'bat-forgotten:queue', clause: 'bat.weaken', rulings: ['bat-only-weakens'], picked }
}

const harvestRefused = (state: GameState, plant: number): Cause => ({
  code: 'harvest-refused',
  clause: 'harvest.first',
  rulings: ['must-take-harvest'],
  harvest: state.rules.plants[plant],
})

function whyNotGraze(state: GameState, eater: number, diet: Grazer, plants: number[]): Cause {
  if (plants.length > 1) return { code: 'pair-eats-twice', clause: 'pair.form' }
  const menu = menuFor(state, eater)
  const favourites = state.plants[PLANT_KINDS.indexOf(DIETS[diet].first)]
  const onlyWithered = favourites !== 0 && (favourites & ~WITHERED) === 0
  const clause = `${diet}.${favourites ? 'eat' : 'fallback'}` as const
  const isOnMenu = (plant: number) =>
    has(menu, kindOf(plant)) || (has(menu, kindOf(plant) + KINDS) && (rowBit(plant) & HARVEST) !== 0)
  for (const plant of plants.filter((other) => !isOnMenu(other))) {
    if (speciesAt(state, eater) === CUB && state.rules.options.cubDiet === 'same-kind') {
      const kind = PLANT_KINDS[kindOf(lastFood(state))]
      return { code: 'cub-strays', clause: 'cub.eat', rulings: ['cub-looks-afresh'], kind }
    }
    const { kind, quality } = state.rules.plants[plant]
    if (!isFallback(dietOf(state, eater), 1 << kindOf(plant))) return { code: 'not-its-food', clause, diet, kind }
    if (onlyWithered) return { code: 'withered-skipped', clause, rulings: ['lone-withered'], diet }
    if (quality !== 'harvest') return { code: 'early-fallback', clause, diet }
    return { code: 'harvest-tempts', clause: 'harvest.first', rulings: ['harvest-keeps-diet'], diet }
  }
  if (isHarvestDue(state, menu)) return harvestRefused(state, defaultPlant({ ...state, menu }))
  if (onlyWithered && count(menu) === 1)
    return { code: 'withered-skipped:nothing', clause, rulings: ['must-eat', 'lone-withered'] }
  if (speciesAt(state, eater) === CUB) return { code: 'cub-forgotten', clause: 'cub.eat' }
  if (!favourites) return { code: 'no-fallback', clause, diet }
  return { code: 'meal-skipped:plant', clause: 'feed.leave', rulings: ['must-eat'] }
}

/** `isWhole` where the plants are meant as its whole meal, and not as its next card. */
function whyNotWarthog(state: GameState, plants: number[], isWhole: boolean): Cause {
  const clause = 'warthog.eat'
  const [kinds, allowed] = [maskOf(plants.map(kindOf)), warthogMenu(state)]
  const leavesItsRow = !isWhole && state.ask === 'plant' && !(kinds & state.menu) && (state.bitten || kinds & allowed)
  if (kinds & ~WARTHOG_KINDS) return { code: 'not-its-food:warthog', clause }
  if (count(kinds) > 1 || leavesItsRow) return { code: 'warthog-mixes', clause }
  if (plants.length > WARTHOG_BITES) return { code: 'warthog-greedy', clause }
  const isTooFew = state.rules.options.warthogLastCard === 'left' && kinds && count(state.plants[lowest(kinds)]) === 1
  if (isTooFew && (isWhole || !state.bitten)) return { code: 'warthog-too-few', clause, rulings: ['warthog-kind'] }
  const kind = defaultWarthogKind({ ...state, menu: (isWhole ? allowed : state.menu) & kinds || allowed })
  const row = state.plants[kind]
  if (isWhole && plants.length < Math.min(WARTHOG_BITES, count(row)))
    return { code: count(row) > 1 ? 'warthog-shy:two' : 'warthog-shy:one', clause, rulings: ['warthog-kind'] }
  const harvest = members(row & HARVEST).find((place) => !plants.includes(kind * ROW + place))
  if (harvest !== undefined && mustTakeHarvest(state) && (has(kinds, kind) || !(kinds & kindsWith(state, HARVEST))))
    return harvestRefused(state, kind * ROW + harvest)
  return { code: 'warthog-kind', clause, rulings: ['warthog-kind'] }
}

/** For plants that the herbivore or cub in `eater` may not take. */
export function whyNotPlants(state: GameState, eater: number, plants: number[], isWhole = false): Cause {
  const diet = SPECIES[dietOf(state, eater)]
  return isGrazer(diet) ? whyNotGraze(state, eater, diet, plants) : whyNotWarthog(state, plants, isWhole)
}

/** Nothing for prey, unless it is gone for good. `clause` is the hunter's. */
function whyNoPrey(state: GameState, slot: number, clause: Cause['clause']): Cause | undefined {
  const species = speciesOf(state, slot)
  if (species === 'cub') return { code: 'hunts-cub', clause: 'cub.orphan' }
  if (species === 'elephant') return { code: 'hunts-elephant', clause }
  if (!has(meaty(state), slot)) return { code: 'not-prey', clause, species }
  if (has(state.paired, slot)) return { code: 'hunts-pair', clause: 'pair.safe' }
  if (has(state.eaten, slot)) return { code: 'hunts-eaten', clause }
  return has(state.present | state.fed, slot) ? undefined : { code: 'hunts-scared', clause: 'snake.scare' }
}

/** For an animal that a scavenging vulture may not take. */
export function whyNotScavenge(state: GameState, slot: number): Cause {
  const clause = scavengeClause(state)
  const otherwise: Cause =
    clause === 'vulture.two-players' ? { code: 'not-last-prey', clause } : { code: 'hunts-fed', clause: 'feed.leave' }
  return whyNoPrey(state, slot, clause) ?? otherwise
}

/** For an animal that the tiger may not take, or for none. */
export function whyNotHunt(state: GameState, tiger: number, slot: number): Cause {
  const clause = 'tiger.hunt'
  const never = slot !== NONE && whyNoPrey(state, slot, clause)
  if (never) return never
  const picked = slot === NONE ? undefined : animalAt(state, slot)
  if (picked && has(state.fed, slot)) return { code: 'hunts-fed', clause: 'feed.leave', picked }
  const victim = firstOfTied(state, strongestPrey(state))
  const due = animalAt(state, victim)
  if (picked && has(strongestPrey(state), slot))
    return { code: 'tie-ignored:prey', clause: 'tie.seat', rulings: ['tied-prey-by-seat'], due }
  if (due.seat === seatOf(tiger)) return { code: 'own-prey-spared', clause, due }
  if (hasCub(state, victim)) return { code: 'cub-protects', clause: 'cub.orphan', due }
  if (has(state.hungry, victim)) return { code: 'hungry-spared', clause: 'feed.leave', due }
  return picked
    ? { code: 'weaker-prey', clause, picked }
    : { code: 'meal-skipped:tiger', clause, rulings: ['must-eat'] }
}

/** For a whole meal, of plants or of the animal in `slot` or of neither, that the turn told by `step` does not allow. */
export function whyNotMeal(
  state: GameState,
  step: Step & Required<Pick<Step, 'actor'>>,
  plants: number[],
  slot = NONE,
): Cause {
  const [clause] = step.rules
  if (step.gain && plants.length === 0 && slot === NONE && mayDecline(state))
    return { code: 'meal-skipped:optional', clause }
  switch (step.kind) {
    case 'cub-unfed':
      return {
        code: `cub-alone-eats:${step.cause === 'scared' || step.cause === 'eaten' ? 'gone' : step.cause}`,
        clause,
        rulings: step.rulings,
      }
    case 'hunt':
    case 'hunt-none':
      return whyNotHunt(state, slotAt(step.actor), slot)
    case 'strike':
      return { code: 'strike-halved', clause, due: step.targets[0] }
    case 'scavenge':
    case 'scavenge-none': {
      if (step.kind === 'scavenge-none' && step.cause === 'bait-taken') return { code: 'scavenges-after-bait', clause }
      if (step.kind === 'scavenge' && slot === NONE)
        return step.hadFed
          ? { code: 'fed-spared', clause }
          : { code: 'meal-skipped:vulture', clause, rulings: ['must-scavenge'] }
      const cause = whyNotScavenge(state, slot)
      return cause.code === 'hunts-fed' ? { ...cause, clause, picked: animalAt(state, slot) } : cause
    }
    default:
      if (step.actor.card.species === 'tiger') return whyNotHunt(state, slotAt(step.actor), slot)
      if (step.actor.card.species === 'vulture') return whyNotScavenge(state, slot)
      return whyNotPlants(state, slotAt(step.actor), plants, true)
  }
}
