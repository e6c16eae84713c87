import type { Move } from '@shared/game/moves'
import { cleanUp } from './cleanup'
import { dealHands, dealPlants, type Deal } from './deal'
import { dealMove, moveOf } from './moves'
import { answer, legalAnswers } from './round'
import type { GameState } from './state'

/** Answers whatever a player is asked. */
export type Answerer = (state: GameState) => number

/** Plays to the end of the game. */
export function playOut(state: GameState, deal: Deal, answerer: Answerer): void {
  while (state.ask !== 'over') {
    if (state.ask === 'refill') dealPlants(state, deal)
    else if (state.ask === 'draw') dealHands(state, deal)
    else if (state.ask === 'cleanup') cleanUp(state)
    else answer(state, answerer(state))
  }
}

/** Plays the same game as `playOut`, and returns the moves that record it. */
export function recordPlayOut(state: GameState, deal: Deal, answerer: Answerer): Move[] {
  const moves: Move[] = []
  while (state.ask !== 'over') {
    if (state.ask === 'refill' || state.ask === 'draw') moves.push(dealMove(state, deal))
    else if (state.ask === 'cleanup') cleanUp(state)
    else {
      const reply = answerer(state)
      if (state.ask === 'play' || legalAnswers(state).length > 1) moves.push(moveOf(state, reply))
      answer(state, reply)
    }
  }
  return moves
}
