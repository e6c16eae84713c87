import type { Place } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { NONE, SPECIES_OF } from './cards'
import type { Rules } from './rules'

export type Choice = 'bat' | 'plant' | 'warthog' | 'hunt' | 'scavenge'

/** What the engine is waiting for. Chance answers `refill` and `draw`; `cleanup` needs no answer. */
export type Ask = 'refill' | 'draw' | 'play' | Choice | 'cleanup' | 'over'

/** Hears each step just after it has changed the state. With no listener, no step is even built. */
export type Tell = ((step: Step) => void) | undefined

/** The table of a round as its cards were turned over, which everybody saw. It never changes, so copies share it. */
export interface PastRound extends Pick<GameState, 'round' | 'leader' | 'plants' | 'played' | 'spent'> {
  earlier: PastRound | undefined
}

/**
 * A game, stopped at a question. The engine changes it in place; fork it with `copyState`.
 * A slot is where a played card lies: `seat * 2` face up, and the next face down.
 */
export interface GameState {
  readonly rules: Rules
  ask: Ask
  /** The slot of the card that must choose, or the face-up slot of the seat that must play. */
  actor: number
  round: number
  /** The last round whose cards have been drawn. */
  drawn: number
  leader: number
  forager: number

  /** By seat, masks of cards: those known to be in hand, and those played so far. */
  hands: number[]
  spent: number[]
  points: number[]
  /** Every food card gained, in order: see `mealOf`. */
  meals: number[]
  /** The latest round to be revealed. No rule reads it: bots learn from it how each seat plays. */
  past: PastRound | undefined

  /** By kind, rows: the plants on the table, and all that have left the deck. */
  plants: number[]
  turned: number[]

  /** By slot: the card or `NONE`, its strength now, and for a bat the slot that it landed on. */
  played: number[]
  strength: number[]
  landedOn: number[]
  revealed: boolean

  /** Masks of slots. `present` holds the cards that have not left the table. */
  present: number
  paired: number
  batted: number
  hungry: number
  fed: number
  eaten: number
  /** By species, masks of slots. */
  slotsOf: number[]

  queue: number[]
  /** How far the current phase has come: through the queue when feeding, else through the seat order. */
  turn: number
  /** What the actor may eat (see `diet.ts`), and how many cards it has yet to take. */
  menu: number
  bites: number
  /** The warthog has had the first of two cards. */
  bitten: boolean
  baitTaken: boolean
  /** No more strikes may be made this round. */
  struck: boolean
  /** Food was gained that does not win the forage card. */
  passedOver: boolean
}

const filled = (length: number, value: number): number[] => Array.from({ length }, () => value)
const BY_SEAT = [0, 1, 2, 3, 4, 5].map((players) => filled(players, 0))
const BY_SLOT = [0, 1, 2, 3, 4, 5].map((players) => filled(players * 2, NONE))

export function newGame(rules: Rules, leader = 0): GameState {
  return {
    rules,
    ask: 'refill',
    actor: NONE,
    round: 1,
    drawn: 0,
    leader,
    forager: NONE,
    hands: BY_SEAT[rules.players].slice(),
    spent: BY_SEAT[rules.players].slice(),
    points: BY_SEAT[rules.players].slice(),
    meals: [],
    past: undefined,
    plants: [0, 0, 0],
    turned: [0, 0, 0],
    played: BY_SLOT[rules.players].slice(),
    strength: BY_SLOT[rules.players].slice(),
    landedOn: BY_SLOT[rules.players].slice(),
    revealed: false,
    present: 0,
    paired: 0,
    batted: 0,
    hungry: 0,
    fed: 0,
    eaten: 0,
    slotsOf: [0, 0, 0, 0, 0, 0, 0, 0, 0],
    queue: [],
    turn: 0,
    menu: 0,
    bites: 0,
    bitten: false,
    baitTaken: false,
    struck: false,
    passedOver: false,
  }
}

/** Field by field: in a search, V8 runs this several times as fast as a spread. */
export function copyState(state: GameState): GameState {
  return {
    rules: state.rules,
    ask: state.ask,
    actor: state.actor,
    round: state.round,
    drawn: state.drawn,
    leader: state.leader,
    forager: state.forager,
    hands: state.hands.slice(),
    spent: state.spent.slice(),
    points: state.points.slice(),
    meals: state.meals.slice(),
    past: state.past,
    plants: state.plants.slice(),
    turned: state.turned.slice(),
    played: state.played.slice(),
    strength: state.strength.slice(),
    landedOn: state.landedOn.slice(),
    revealed: state.revealed,
    present: state.present,
    paired: state.paired,
    batted: state.batted,
    hungry: state.hungry,
    fed: state.fed,
    eaten: state.eaten,
    slotsOf: state.slotsOf.slice(),
    queue: state.queue.slice(),
    turn: state.turn,
    menu: state.menu,
    bites: state.bites,
    bitten: state.bitten,
    baitTaken: state.baitTaken,
    struck: state.struck,
    passedOver: state.passedOver,
  }
}

export const seatOf = (slot: number): number => slot >> 1
export const otherSlot = (slot: number): number => slot ^ 1
export const slotAt = ({ seat, side }: Place): number => seat * 2 + (side === 'up' ? 0 : 1)
export const placeOf = (slot: number): Place => ({ seat: seatOf(slot), side: slot % 2 === 0 ? 'up' : 'down' })

/** The mask of all face-up slots. */
export const FACE_UP = 0b0101010101

export const speciesAt = (state: GameState, slot: number): number => SPECIES_OF[state.played[slot]]
export const seatOrder = (state: GameState): readonly number[] => state.rules.seatOrder[state.leader]

/** `slot` is where the eater lay, or its seat's face-up slot where that is not known. */
export const mealOf = (slot: number, food: number): number => (food << 4) | slot
export const slotOfMeal = (meal: number): number => meal & 15
export const eaterOf = (meal: number): number => seatOf(slotOfMeal(meal))
export const foodOf = (meal: number): number => meal >> 4
export const lastFood = ({ meals }: GameState): number => foodOf(meals[meals.length - 1])

export function askOf(state: GameState, ask: Ask, actor: number = NONE): void {
  state.ask = ask
  state.actor = actor
}
