import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { ChoiceMove } from '@shared/game/moves'
import type { Place, Viewer } from '@shared/game/seats'
import { ALL_ANIMALS, gainPlant, kindOf, members, NONE, plantInDeck, Random, rowBit, WHOLE_ROW, type Deal, type GameState } from '../engine'
import { notInSet } from '../replay/refusals'
import { layTable, type Table } from '../replay/table'

/** The card set and options that a store plays with. */
export interface House {
  cards: CardSet
  options: Options
}
export const STANDARD: House = { cards: STAND_INS, options: DEFAULT_OPTIONS }

/** A table, and the stretch of a game that is played from it. Prepared positions name stand-in cards. */
export interface Position extends Table {
  /** `reveal` by default: the cards lie ready to be turned. From `play` or earlier, each seat lays its cards in turn. */
  from?: 'setup' | 'refill' | 'play' | 'reveal'
  /** The last phase played: by default `feeding`, or `refill` for a position that starts before the cards are played. */
  to?: 'play' | 'feeding' | 'cleanup' | 'refill' | 'draw'
  /** The plants that a refill turns, in order. Should they not stock the table, the game ends. */
  deck?: readonly string[]
  /** The plant deck holds nothing but `deck`. */
  lastPlants?: boolean
  /** By seat, the plants eaten in earlier rounds. They add to `points`. */
  food?: readonly (readonly string[])[]
  /** Any other choice is made by default. */
  choices?: readonly ChoiceMove[]
  /** Shows the decks and the backs of the hands too. */
  decks?: boolean
  /** Seat 0 by default. */
  viewer?: Viewer
}

export const up = (seat: number): Place => ({ seat, side: 'up' })
export const down = (seat: number): Place => ({ seat, side: 'down' })

/** A position in brief: `position('grass 3, nut 1', ['elephant 9, cub', 'tiger 6'])`. Each seat's first card is face up. */
export function position(plants: string, plays: readonly string[], rest: Partial<Position> = {}): Position {
  return { plants: cards(plants), plays: plays.map(seatOf), ...rest }
}

export const cards = (list: string): string[] => (list.trim() === '' ? [] : list.split(',').map((name) => name.trim()))

/** Cards after a `|` are in hand. */
function seatOf(brief: string): Table['plays'][number] {
  const [laid, hand = ''] = brief.split('|')
  const [faceUp, faceDown] = cards(laid)
  return { up: faceUp, down: faceDown, hand: cards(hand) }
}

function takeFromDeck(state: GameState, name: string): number {
  const plant = plantInDeck(state, name)
  if (plant === NONE) throw notInSet(name)
  state.turned[kindOf(plant)] |= rowBit(plant)
  return plant
}

/** The position's cards as the engine holds them, all laid, with the order of those still to come. */
export function layPosition(position: Position, house: House): { state: GameState; deal: Deal } {
  const state = layTable({ ...position, options: house.options }, house.cards)
  position.food?.forEach((pile, seat) => pile.forEach((name) => gainPlant(state, seat, takeFromDeck(state, name))))
  const plants = (position.deck ?? []).map((name) => takeFromDeck(state, name)).reverse()
  if (position.lastPlants) state.turned.fill(WHOLE_ROW)
  for (const plant of plants) state.turned[kindOf(plant)] &= ~rowBit(plant)

  const random = new Random(state.hands.length)
  const decks = state.hands.map((hand, seat) => random.shuffle(members(ALL_ANIMALS & ~hand & ~state.spent[seat])))
  return { state, deal: { decks, plants } }
}
