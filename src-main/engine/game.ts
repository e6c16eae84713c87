import type { ChoiceMove, Move } from '@shared/game/moves'
import { cleanUp } from './cleanup'
import { dealHands, dealPlants, type Deal } from './deal'
import { answerOf, dealMove, moveOf } from './moves'
import { answer, defaultChoice, isChoosing, legalAnswers } from './round'
import type { GameState, Tell } from './state'
import { NONE } from './cards'

/** Answers whatever a player is asked. */
export type Answerer = (state: GameState) => number

/** The answer that somebody has given to the choice now asked, if there is one. */
export type Given = (state: GameState) => number | undefined

interface Driving {
  given?: Given
  /** Leaves a choice unanswered, and stops there. */
  until?: (state: GameState) => boolean
  /** Hears each answer just before it is made. */
  onAnswer?: (reply: number, wasGiven: boolean) => void
  tell?: Tell
}

/** Resolves a revealed round up to its cleanup. Each choice takes the answer given, or else the default. */
export function resolveChoices(state: GameState, { given, until, onAnswer, tell }: Driving = {}): void {
  while (isChoosing(state.ask) && !until?.(state)) {
    const own = given?.(state)
    const reply = own ?? defaultChoice(state)
    onAnswer?.(reply, own !== undefined)
    answer(state, reply, tell)
  }
}

/** Gives each question the first unused move that fits it. */
export function givenBy(moves: readonly ChoiceMove[] = []): Given {
  const unused = [...moves]
  return (state) => {
    const at = unused.findIndex((move) => answerOf(state, move) !== NONE)
    return at < 0 ? undefined : answerOf(state, unused.splice(at, 1)[0])
  }
}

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
