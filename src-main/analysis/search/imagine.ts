import { HAND_SIZE, LAST_ROUND } from '@shared/game/moves'
import { ALL_ANIMALS, copyState, count, fillHand, layCard, mayGoTogether, members, NONE, shuffleUnseen, type Deal, type GameState, type Random } from '../../engine'
import type { View } from './view'

/** One way that the unseen cards may lie. */
export interface World {
  state: GameState
  deal: Deal
}

/** Picks the face-down card that a seat laid beside its face-up one, from a mask of the legal ones. */
export type Partner = (state: GameState, seat: number, cards: number) => number

export const forkWorld = ({ state, deal }: World): World => ({
  state: copyState(state),
  deal: { decks: deal.decks.map((deck) => deck.slice()), plants: deal.plants.slice() },
})

function partnersOf(up: number, cards: number): number {
  let partners = 0
  for (const card of members(cards)) if (mayGoTogether(up, card)) partners |= 1 << card
  return partners
}

function layHiddenCard({ state, deal }: World, seat: number, random: Random, partner: Partner): void {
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
  layCard(state, seat * 2 + 1, partner(state, seat, state.hands[seat] & legal))
}

const hasYetToPlay = (state: GameState, seat: number): boolean =>
  state.ask === 'play' && state.played[seat * 2] === NONE

/** A record that repeats a round has spent more cards than a game can. Some come back, so that it can be played out. */
function restoreOverspent(state: GameState): void {
  const needed = HAND_SIZE + 2 * (LAST_ROUND - state.drawn)
  state.spent.forEach((_, seat) => {
    const laid = hasYetToPlay(state, seat) ? 0 : 2
    while (count(ALL_ANIMALS & ~state.spent[seat]) < needed - laid) state.spent[seat] &= state.spent[seat] - 1
  })
}

/** Deals every card that the view has not seen, in a way that fits all that it has. */
export function imagine(view: View, random: Random, partner: Partner): World {
  const state = copyState(view)
  restoreOverspent(state)
  const world = { state, deal: shuffleUnseen(state, random) }
  for (let seat = 0; seat < state.hands.length; seat++) {
    const isHidden = state.ask === 'play' && state.played[seat * 2] !== NONE && state.played[seat * 2 + 1] === NONE
    if (isHidden) layHiddenCard(world, seat, random, partner)
    else fillHand(state, seat, world.deal.decks[seat], hasYetToPlay(state, seat) ? HAND_SIZE : HAND_SIZE - 2)
  }
  return world
}
