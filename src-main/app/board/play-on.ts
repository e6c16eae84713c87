import type { BotName } from '@shared/game/bots'
import type { Board } from '@shared/record/board'
import type { GameRecord } from '@shared/record/record'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { Playouts } from '../../analysis/search/playouts'
import { openView } from '../../analysis/search/view'
import { seatToAct } from '../../engine'
import { askedAlong } from '../../replay/asked'
import { layPosition, positionWithFood } from '../../replay/position'
import type { House } from '../../tutor/position'
import { practiceGameFrom } from '../practice/game'
import { positionOfSheet, recordOfBoard } from './record'
import { boardOf } from './sources'
import { soundWalk } from './views'

interface Company {
  bot: BotName
  openHands: boolean
  seed: number
  date: string
}

/** A practice game from a board. Unknown cards are dealt as the analysis deals them, so they fit the plays so far. */
export function playOnFrom(board: Board, house: House, { bot, openHands, seed, date }: Company): GameRecord {
  const record = recordOfBoard(board, house)
  const { state } = soundWalk(record)
  if (state.ask === 'over') throw new Problem('game-over', say('The game is over.', '牌局已經結束了。'))
  const laid = layPosition(positionOfSheet(board.sheet), record)
  const position = positionWithFood(new Playouts(openView(laid), seed).nextDeal())
  const dealt = recordOfBoard(boardOf(record, position, board.sheet.choices), house)
  const person = seatToAct(askedAlong(record, record.nodes).at(-1)?.state ?? laid)
  const players = dealt.players.map((player, seat) => (seat === person ? player : { ...player, bot }))
  const { title, notes } = record
  return practiceGameFrom({ ...dealt, ...(title && { title }), date, players, notes }, seed, openHands)
}
