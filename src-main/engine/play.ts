import { HAND_SIZE } from '@shared/game/moves'
import { count, has, members } from './bits'
import { ALL_ANIMALS, BUFFALO, CUB, ELEPHANT, MONKEY, NONE, SPECIES_OF } from './cards'
import { animalAt, animalsIn } from './facts'
import { FACE_UP, otherSlot, seatOrder, type GameState, type Tell } from './state'

// A play is one integer, like every other answer.
export const playOf = (up: number, down: number): number => (up << 5) | down
export const upOf = (play: number): number => play >> 5
export const downOf = (play: number): number => play & 31

const canEscort = (species: number): boolean => species === ELEPHANT || species === BUFFALO || species === MONKEY

/** `cub.escort` */
export function mayGoTogether(up: number, down: number): boolean {
  if (SPECIES_OF[up] === CUB) return canEscort(SPECIES_OF[down])
  return SPECIES_OF[down] !== CUB || canEscort(SPECIES_OF[up])
}

/** The cards that a seat may hold: its hand if that is known, or else all that it has not played. */
export const playableCards = (state: GameState, seat: number): number =>
  count(state.hands[seat]) >= HAND_SIZE ? state.hands[seat] : ALL_ANIMALS & ~state.spent[seat]

export type PlayRefusal = 'same-card' | 'already-played' | 'not-in-hand' | 'cub-alone'

export function refusePlay(state: GameState, seat: number, up: number, down: number): PlayRefusal | undefined {
  if (up === down) return 'same-card'
  const both = (1 << up) | (1 << down)
  if (both & state.spent[seat]) return 'already-played'
  if (count(state.hands[seat] | both) > HAND_SIZE) return 'not-in-hand'
  return mayGoTogether(up, down) ? undefined : 'cub-alone'
}

/** Every legal play, with twins counted once. */
export function legalPlays(state: GameState, seat: number): number[] {
  const names = state.rules.animalNames
  const cards = members(playableCards(state, seat))
  const isFirstTwin = (card: number, besides: number) =>
    card === cards.find((other) => other !== besides && names[other] === names[card])
  const plays: number[] = []
  for (const up of cards) {
    if (!isFirstTwin(up, NONE)) continue
    for (const down of cards) {
      if (isFirstTwin(down, up) && !refusePlay(state, seat, up, down)) plays.push(playOf(up, down))
    }
  }
  return plays
}

export function layCard(state: GameState, slot: number, card: number): void {
  state.played[slot] = card
  state.strength[slot] = state.rules.strength[card]
  state.present |= 1 << slot
  state.hands[slot >> 1] &= ~(1 << card)
  state.spent[slot >> 1] |= 1 << card
}

export function layCards(state: GameState, seat: number, up: number, down: number, tell: Tell): void {
  layCard(state, seat * 2, up)
  layCard(state, seat * 2 + 1, down)
  tell?.({ kind: 'play', rules: ['play.two-cards'], actor: animalAt(state, seat * 2) })
}

/** The face-up slot of the first seat from the leader that has yet to play, or `NONE`. */
export function nextToPlay(state: GameState): number {
  const order = seatOrder(state)
  for (let i = 0; i < order.length; i += 2) if (state.played[order[i]] === NONE) return order[i]
  return NONE
}

export function turnCardsOver(state: GameState, tell: Tell): void {
  const { round, leader, plants, played, spent, past } = state
  state.past = { round, leader, plants: plants.slice(), played: played.slice(), spent: spent.slice(), earlier: past }
  state.revealed = true
  for (let slot = 0; slot < state.played.length; slot++) {
    if (has(state.present, slot)) state.slotsOf[SPECIES_OF[state.played[slot]]] |= 1 << slot
  }
  if (!tell) return
  tell({ kind: 'reveal', rules: ['play.reveal'], targets: animalsIn(state, state.present & ~FACE_UP) })
  for (const cub of seatOrder(state)) {
    if (!has(state.slotsOf[CUB], cub) || !has(state.present, otherSlot(cub))) continue
    tell({
      kind: 'escort',
      rules: ['cub.escort'],
      actor: animalAt(state, cub),
      targets: [animalAt(state, otherSlot(cub))],
    })
  }
}
