import { HAND_SIZE, LAST_ROUND } from '@shared/game/moves'
import { ANIMALS } from './cards'
import { askOf, type GameState, type Tell } from './state'

const DRAWN_EACH_ROUND = 2

export const cardsToDraw = (state: GameState): number => (state.round === 1 ? HAND_SIZE : DRAWN_EACH_ROUND)

/** The cards in each deck after the draw of a round. */
export const deckAfterDraw = (round: number): number => ANIMALS - HAND_SIZE - DRAWN_EACH_ROUND * (round - 1)

/** Closes a draw whose known cards are already in `state.hands`. */
export function finishDraw(state: GameState, tell: Tell): void {
  state.drawn = state.round
  askOf(state, 'play', state.leader * 2)
  const lastRound = state.round === LAST_ROUND
  tell?.({
    kind: 'draw',
    rules: state.round === 1 ? ['setup.hands'] : lastRound ? ['end.decks', 'round.cleanup'] : ['round.cleanup'],
    count: cardsToDraw(state),
    lastRound,
  })
}
