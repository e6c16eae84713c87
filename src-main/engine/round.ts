import { askNextBat, batMayPass, batTargets, defaultBatTarget, landBat, tellBatStays } from './bats'
import { members } from './bits'
import { NONE, PASS, WARTHOG } from './cards'
import { defaultPlant, defaultWarthogKind, ediblePlants, mayDecline, warthogTotal } from './diet'
import { askNextFeeder, declineFood, goForPlant, pickWarthogKind } from './feeding'
import { formPairs } from './pairs'
import { downOf, layCards, legalPlays, nextToPlay, turnCardsOver, upOf } from './play'
import { buildQueue } from './queue'
import { askNextVulture, defaultScavengeTarget, scavenge, scavengeTargets } from './scavenging'
import { isSnakeFirst, scareStrongest } from './snake'
import { askOf, seatOf, speciesAt, type Ask, type Choice, type GameState, type Tell } from './state'
import { defaultPrey, hunt, huntTargets } from './tiger'

// The order of a round's phases. Each runs until a card has to choose, and the answer resumes it.

export function reveal(state: GameState, tell?: Tell): void {
  turnCardsOver(state, tell)
  formPairs(state, tell)
  if (isSnakeFirst(state)) scareStrongest(state, tell)
  resumeBats(state, tell)
}

function resumeBats(state: GameState, tell: Tell): void {
  if (askNextBat(state, tell)) return
  if (!isSnakeFirst(state)) scareStrongest(state, tell)
  state.turn = 0
  buildQueue(state, tell)
  resumeFeeding(state, tell)
}

function resumeFeeding(state: GameState, tell: Tell): void {
  if (!askNextFeeder(state, tell)) resumeScavenging(state, tell)
}

function resumeScavenging(state: GameState, tell: Tell): void {
  if (!askNextVulture(state, tell)) askOf(state, 'cleanup')
}

export function play(state: GameState, seat: number, up: number, down: number, tell?: Tell): void {
  layCards(state, seat, up, down, tell)
  state.actor = nextToPlay(state)
  if (state.actor === NONE) reveal(state, tell)
}

export const isChoosing = (ask: Ask): ask is Choice =>
  ask === 'plant' || ask === 'bat' || ask === 'warthog' || ask === 'scavenge' || ask === 'hunt'

/** Whether the answer is the slot of another card. */
export const aimsAtAnimal = (ask: Ask): boolean => ask === 'bat' || ask === 'hunt' || ask === 'scavenge'

/** The seat that has to answer. */
export const seatToAct = (state: GameState): number => seatOf(state.actor)

/** Whether `PASS` answers the question. A warthog that has picked its row has begun to eat. */
export function mayPass(state: GameState): boolean {
  if (state.ask === 'bat') return batMayPass(state)
  return (
    mayDecline(state) && isChoosing(state.ask) && (state.ask !== 'plant' || speciesAt(state, state.actor) !== WARTHOG)
  )
}

function pass(state: GameState, tell: Tell): void {
  if (state.ask === 'bat') {
    tellBatStays(state, tell)
    return resumeBats(state, tell)
  }
  declineFood(state, tell)
  resumeFeeding(state, tell)
}

/**
 * Answers a player's question: a play (see `playOf`), a slot for a bat or a hunter, a plant, a warthog's kind, or `PASS`.
 * The engine asks even where there is one legal answer, and trusts that the answer is legal.
 */
export function answer(state: GameState, reply: number, tell?: Tell): void {
  if (reply === PASS) return pass(state, tell)
  switch (state.ask) {
    case 'play':
      return play(state, seatToAct(state), upOf(reply), downOf(reply), tell)
    case 'bat':
      landBat(state, reply, tell)
      return resumeBats(state, tell)
    case 'warthog':
      return pickWarthogKind(state, reply)
    case 'plant':
      if (!goForPlant(state, reply, tell)) resumeFeeding(state, tell)
      return
    case 'hunt':
      hunt(state, state.actor, reply, tell)
      return resumeFeeding(state, tell)
    case 'scavenge':
      scavenge(state, reply, tell)
      return resumeScavenging(state, tell)
    default:
      throw new Error(`no player answers "${state.ask}"`)
  }
}

/** The answers that differ: twin cards count once. Empty where no player is asked. */
export const legalAnswers = (state: GameState): number[] => (mayPass(state) ? [...deeds(state), PASS] : deeds(state))

function deeds(state: GameState): number[] {
  switch (state.ask) {
    case 'play':
      return legalPlays(state, seatToAct(state))
    case 'bat':
      return members(batTargets(state))
    case 'warthog':
      return members(state.menu)
    case 'plant': {
      const names = state.rules.plantNames
      return ediblePlants(state).filter((plant, _, all) => plant === all.find((other) => names[other] === names[plant]))
    }
    case 'hunt':
      return members(huntTargets(state))
    case 'scavenge':
      return members(scavengeTargets(state))
    default:
      return []
  }
}

export function defaultChoice(state: GameState): number {
  switch (state.ask) {
    case 'bat':
      return defaultBatTarget(state)
    case 'warthog': {
      const kind = defaultWarthogKind(state)
      return mayPass(state) && warthogTotal(state, kind) < 0 ? PASS : kind
    }
    case 'plant': {
      const plant = defaultPlant(state)
      return state.rules.points[plant] < 0 && mayPass(state) ? PASS : plant
    }
    case 'hunt':
      return defaultPrey(state)
    case 'scavenge':
      return defaultScavengeTarget(state)
    default:
      throw new Error(`"${state.ask}" has no default`)
  }
}
