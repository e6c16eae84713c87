import type { CardSet } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import { unnamedPlayers } from '@shared/game/seats'
import { newRecord, type GameRecord } from '@shared/record/record'
import { sameChoice, type Choice } from '@shared/record/review'
import { isChoosing, seatToAct, type GameState } from '../../engine'
import { makePosition, parseGameText } from '../../formats/game-text'
import { positionWithFood } from '../../replay/position'
import { nextDecision, viewToAnalyse } from '../review/analyse'
import { nameChoice } from '../search/choices'
import { actorView, optionsAt, type View } from '../search/view'

export interface House {
  cards?: CardSet
  options?: Options
}

/** A puzzle's text as `analyse` reads it. Its players go by their colours, in any language. */
export function readPuzzle(text: string): { record: GameRecord; view: View } {
  const { record } = parseGameText(text)
  return {
    record: { ...record, players: unnamedPlayers(record.players.length) },
    view: viewToAnalyse(nextDecision(record)),
  }
}

/** A play, or the first choice of a round, as game text: by colours, and with only what its seat knows. */
export function puzzleText(state: GameState, { cards, options }: House): string {
  const record = newRecord({ players: unnamedPlayers(state.rules.players), cards, options })
  const position = positionWithFood(actorView(state))
  const asks = isChoosing(state.ask) && { asks: state.ask === 'bat' ? 'bat' : 'food' }
  const seats = position.seats.map((known, seat) => ({ ...known, ...(seat === seatToAct(state) && asks) }))
  return makePosition({ ...position, seats }, record, 'en')
}

/** Of one game's decisions in order, those that `puzzleText` can write. */
export const writable = <Turn extends { state: GameState }>(turns: readonly Turn[]): Turn[] =>
  turns.filter(({ state }, at) => state.ask === 'play' || turns[at - 1]?.state.ask === 'play')

export const answerNamed = (view: View, choice: Choice): number | undefined =>
  optionsAt(view).find((option) => sameChoice(nameChoice(view, option).choice, choice))
