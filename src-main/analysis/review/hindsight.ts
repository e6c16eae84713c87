import type { Hindsight } from '@shared/api/review'
import {
  answer,
  copyState,
  defaultChoice,
  NONE,
  playOf,
  seatOf,
  seatToAct,
  type GameState,
  type PastRound,
} from '../../engine'
import { finishRound } from '../search/playouts'
import { CardFates } from './card-fates'

/** The reveal that followed a state, found among the past rounds of the same game's end. */
function revealAfter(state: GameState, end: GameState): PastRound | undefined {
  let past = end.past
  while (past && past.earlier !== state.past) past = past.earlier
  return past?.round === state.round && !past.played.includes(NONE) ? past : undefined
}

/** What each play would have met. Later seats lay the cards that they really did, though they might have reacted. */
export function hindsightOf(state: GameState, end: GameState, plays: readonly number[]): Hindsight | undefined {
  const played = state.ask === 'play' && revealAfter(state, end)?.played
  if (!played) return undefined
  const seat = seatToAct(state)
  const asItWent = (at: GameState) =>
    at.ask === 'play' ? playOf(played[at.actor], played[at.actor + 1]) : defaultChoice(at)

  const outcomes = plays.map((play) => {
    const round = copyState(state)
    const fates = new CardFates(seat)
    const tell = fates.nextDeal()
    answer(round, play, tell)
    finishRound(round, asItWent, tell)
    return { points: round.points[seat] - state.points[seat], reasons: fates.reasons() }
  })
  const wasSeen = (slot: number) => slot % 2 === 0 && state.played[slot] !== NONE
  const unseen = state.points.flatMap((_, rival) => {
    const cards = played.filter((_, slot) => seatOf(slot) === rival && !wasSeen(slot))
    return rival === seat ? [] : [{ seat: rival, cards: cards.map((card) => state.rules.animals[card]) }]
  })
  return { unseen, outcomes }
}
