import type { CardSet } from '@shared/game/card-set'
import { isHidden } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { ROOT } from '@shared/record/record'
import { COLOUR_WORDS, COLOURS, type Viewer } from '@shared/game/seats'
import type { Text } from '@shared/text/text'
import type { Moment } from '@shared/game/timeline'
import { animalNamed, animalToPlay, askOf, frameOf, layCard, makeRules, newGame, nextToPlay, NONE, plantInDeck, plantNamed, refusePlay, turnPlant, type GameState, type Tell } from '../engine'
import { notInSet, plantRanOut, playProblem } from './refusals'

/** One round laid out by itself, with cards by name. A seat may leave cards out, as a lesson or a dispute does. */
export interface Table {
  plants: readonly string[]
  plays: readonly { up?: string; down?: string; hand?: readonly string[] }[]
  leader?: number
  options?: Partial<Options>
  round?: number
  points?: readonly number[]
}

function animalFor(state: GameState, seat: number, name: string, besides: number): number {
  const card = animalToPlay(state, seat, name, besides)
  if (card === NONE) throw notInSet(name)
  return card
}

function seatCards(state: GameState, seat: number, { up, down, hand = [] }: Table['plays'][number], who: Text): void {
  const upCard = up === undefined ? NONE : animalFor(state, seat, up, NONE)
  const downCard = down === undefined ? NONE : animalFor(state, seat, down, upCard)
  const refusal = upCard !== NONE && downCard !== NONE && refusePlay(state, seat, upCard, downCard)
  if (refusal) throw playProblem(state.rules, refusal, who, { up: upCard, down: downCard, spent: 0, hand: 0 })
  if (upCard !== NONE) layCard(state, seat * 2, upCard)
  if (downCard !== NONE) layCard(state, seat * 2 + 1, downCard)
  for (const name of hand) {
    const card = animalNamed(state.rules, name, ~(state.hands[seat] | state.spent[seat]))
    if (card === NONE) throw notInSet(name)
    state.hands[seat] |= 1 << card
  }
}

/**
 * The state just before `reveal`, or at the `play` of the first seat with no face-up card.
 * Throws a `Problem` for a table that cannot happen.
 */
export function layTable(
  table: Table,
  cards?: CardSet,
  who: (seat: number) => Text = (seat) => COLOUR_WORDS[COLOURS[seat]],
): GameState {
  const state = newGame(makeRules(table.plays.length, { ...DEFAULT_OPTIONS, ...table.options }, cards), table.leader)
  state.round = state.drawn = table.round ?? 1
  if (table.points) state.points = [...table.points]
  for (const name of table.plants) {
    const plant = plantInDeck(state, name)
    const twin = plantNamed(state.rules, name)
    if (plant === NONE) throw twin === NONE ? notInSet(name) : plantRanOut(state.rules, twin)
    turnPlant(state, plant)
  }
  table.plays.forEach((play, seat) => seatCards(state, seat, play, who(seat)))
  askOf(state, 'play', nextToPlay(state))
  return state
}

/** A table by itself has no decks and no unknown hands to show. */
export function tableFrame(state: GameState, viewer: Viewer = 'all'): Frame {
  const { plantDeck, seats, ...frame } = frameOf(state, viewer)
  return {
    ...frame,
    seats: seats.map((seat) => ({ ...seat, deck: 0, hand: seat.hand.filter((card) => !isHidden(card)) })),
  }
}

/** The steps that `run` makes a table take, each with its frame. */
export function watchTable(state: GameState, run: (tell: Tell) => void, viewer: Viewer = 'all'): Moment[] {
  const moments: Moment[] = []
  run((step) => moments.push({ node: ROOT, step, frame: tableFrame(state, viewer) }))
  return moments
}
