import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { LAST_ROUND, type ChoiceMove } from '@shared/game/moves'
import type { Place, Viewer } from '@shared/game/seats'
import type { Position } from '@shared/game/position'
import { cardsSpelled } from '@shared/words/card-spelling'
import { copyState, gainPlant, Random, shuffleUnseen, type Deal, type GameState } from '../engine'
import { seatCardsIn } from '../formats/game-text/seat-line'
import { layPosition, stackPlants, turnNamed } from '../replay/position'

/** The card set and options that a store plays with. */
export interface House {
  cards: CardSet
  options: Options
}
export const STANDARD: House = { cards: STAND_INS, options: DEFAULT_OPTIONS }

/** A prepared table is part of a whole game unless it says otherwise, also in a store that plays short ones. */
export const withRounds = (house: House, rounds = LAST_ROUND): House => ({
  ...house,
  options: { ...house.options, rounds },
})

/** A position, and the stretch of a game that is played from it. Prepared ones name stand-in cards. */
export interface Scenario extends Position {
  /** The rule options that it needs to make its point. */
  options?: Partial<Options>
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
  /** A game between two rounds, with its seats' decks. The scenario plays its next round, and lays no table of its own. */
  goesOn?: { state: GameState; decks: Deal['decks'] }
  /** Seat 0 by default. */
  viewer?: Viewer
}

/** The scenario under a store's options, whatever they make of it. It keeps its own number of rounds. */
export const playedBy = ({ rounds, ...options }: Options, scenario: Scenario): Scenario => ({
  ...scenario,
  options: { ...scenario.options, ...options },
})

export const up = (seat: number): Place => ({ seat, side: 'up' })
export const down = (seat: number): Place => ({ seat, side: 'down' })

/** The plants and each seat's line, as in game text: `position('grass 3, nut 1', ['elephant 9, cub', 'hand tiger 6, bat'])`. */
export function position(plants: string, seats: readonly string[], rest: Partial<Scenario> = {}): Scenario {
  return { plants: cards(plants), seats: seats.map((line) => seatCardsIn(line, STAND_INS)), ...rest }
}

export const cards = (list: string): string[] => cardsSpelled(list, STAND_INS, 'plant')

/** The scenario as the engine holds it, with the order of the cards still to come. */
export function layScenario(scenario: Scenario, house: House): { state: GameState; deal: Deal } {
  const { goesOn } = scenario
  const state = goesOn ? copyState(goesOn.state) : layPosition(scenario, house)
  scenario.food?.forEach((pile, seat) => pile.forEach((name) => gainPlant(state, seat, turnNamed(state, name))))
  const decks = goesOn?.decks.map((deck) => [...deck]) ?? shuffleUnseen(state, new Random(scenario.seats.length)).decks
  return { state, deal: { decks, plants: stackPlants(state, scenario.deck ?? [], scenario.lastPlants) } }
}
