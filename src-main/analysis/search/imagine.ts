import { HAND_SIZE, LAST_ROUND } from '@shared/game/moves'
import {
  ALL_ANIMALS,
  copyState,
  count,
  fillHand,
  layCard,
  mayGoTogether,
  members,
  NONE,
  shuffleUnseen,
  type Deal,
  type GameState,
  type Random,
} from '../../engine'
import type { View } from './view'

function partnersOf(up: number, cards: number): number {
  let partners = 0
  for (const card of members(cards)) if (mayGoTogether(up, card)) partners |= 1 << card
  return partners
}

function layHiddenCard(state: GameState, deal: Deal, seat: number, random: Random): void {
  const up = state.played[seat * 2]
  const unseen = ALL_ANIMALS & ~state.spent[seat]
  // A record may show a cub that no card could have escorted.
  const legal = partnersOf(up, unseen) || unseen
  fillHand(state, seat, deal.decks[seat], HAND_SIZE - 1)
  while ((state.hands[seat] & legal) === 0) {
    state.hands[seat] = 0
    deal.decks[seat] = random.shuffle(members(unseen))
    fillHand(state, seat, deal.decks[seat], HAND_SIZE - 1)
  }
  layCard(state, seat * 2 + 1, random.pick(members(state.hands[seat] & legal)))
}

export const hasHiddenCard = (state: GameState, seat: number): boolean =>
  state.ask === 'play' && state.played[seat * 2] !== NONE && state.played[seat * 2 + 1] === NONE

export const hasYetToPlay = (state: GameState, seat: number): boolean =>
  state.ask === 'play' && state.played[seat * 2] === NONE

/** A record that repeats a round has spent more cards than a game can. Some come back, so that it can be played out. */
export function restoreOverspent(state: GameState): void {
  const needed = HAND_SIZE + 2 * (LAST_ROUND - state.drawn)
  state.spent.forEach((_, seat) => {
    const laid = hasYetToPlay(state, seat) ? 0 : 2
    while (count(ALL_ANIMALS & ~state.spent[seat]) < needed - laid) state.spent[seat] &= state.spent[seat] - 1
  })
}

/** Deals every card that the view has not seen. Any way that fits is as likely as another: it reads nobody. */
export function imagine(view: View, random: Random): GameState {
  const state = copyState(view)
  restoreOverspent(state)
  const deal = shuffleUnseen(state, random)
  for (let seat = 0; seat < state.hands.length; seat++) {
    if (hasHiddenCard(state, seat)) layHiddenCard(state, deal, seat, random)
    else fillHand(state, seat, deal.decks[seat], hasYetToPlay(state, seat) ? HAND_SIZE : HAND_SIZE - 2)
  }
  return state
}
