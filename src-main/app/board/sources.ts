import { without } from '@shared/game/card-lists'
import type { ChoiceMove } from '@shared/game/moves'
import { UNKNOWN, type Position } from '@shared/game/position'
import type { Viewer } from '@shared/game/seats'
import { sheetOfPosition, type Board } from '@shared/record/board'
import type { GameRecord } from '@shared/record/record'
import { MAX_NOTE_CHARACTERS } from '@shared/record/notes'
import { MAX_NAME, MAX_TITLE, type Sheet } from '@shared/record/sheet'
import { lineThrough } from '@shared/record/tree'
import type { ProblemData } from '@shared/text/problem'
import { whyNoDecision } from '../../analysis/review/analyse'
import { viewOf } from '../../analysis/search/view'
import { parseGameText, parsePosition } from '../../formats/game-text'
import { askedState, type AskedPoint } from '../../replay/asked'
import { positionWithFood } from '../../replay/position'
import { layOut } from '../../replay/sheets/resolve'
import { walkLine } from '../../replay/timeline'
import type { House } from '../../tutor/position'
import { recordOfBoard, seatsFromLeader } from './record'

// The ways onto the board.

export function boardOf(record: GameRecord, position: Position, choices: ChoiceMove[], scoresKnown = true): Board {
  const { cards, options } = record
  const players = record.players.map(({ colour, name }) => ({ colour, name: name?.slice(0, MAX_NAME) }))
  const { gap, ...sheet } = sheetOfPosition(position)
  return {
    details: { players, leader: gap.leader, options },
    cards,
    sheet: { ...sheet, choices, gap: scoresKnown ? gap : { ...gap, points: undefined } },
  }
}

export function boardOfText(text: string, house: House): { board: Board; warnings: ProblemData[] } {
  const { record, position, choices, warnings } = parsePosition(text, house.cards)
  const { scoresKnown } = walkLine(parseGameText(text, house.cards, true).record)
  const { details, ...board } = boardOf(record, position, choices, scoresKnown)
  const [title, date] = [record.title, record.date].map((words) => words?.slice(0, MAX_TITLE))
  const note = record.notes.at(0)?.text?.slice(0, MAX_NOTE_CHARACTERS)
  return { board: { ...board, details: { ...details, title, date }, note }, warnings }
}

export function boardOfGame(record: GameRecord, point: AskedPoint, viewer: Viewer): Board {
  const known = viewOf(point.state, (seat) => viewer === 'all' || viewer === seat)
  return boardOf(record, positionWithFood(known), point.choices, point.scoresKnown)
}

/** A table with every card laid may have nothing left to decide. Then its last play goes back into the hand. */
export function withDecision(board: Board, house: House): Board {
  const record = recordOfBoard(board, house)
  if (!whyNoDecision(askedState(walkLine(record)), record.players)) return board
  const last = seatsFromLeader(board.sheet).at(-1)
  const seats = board.sheet.seats.map((cards, seat) => {
    if (seat !== last) return { ...cards, up: cards.up ?? UNKNOWN }
    const laid = [cards.up ?? [], cards.down ?? []].flat().filter((name) => name !== UNKNOWN)
    return { hand: [...cards.hand, ...without(laid, cards.hand)] }
  })
  return { ...board, sheet: { ...board.sheet, seats, choices: [] } }
}

/** The referee's round, with what the rounds before it tell. */
export function boardOfRound(before: GameRecord, sheet: Sheet, house: House): Board {
  const { drawn } = layOut(before, lineThrough(before), sheet)
  const position = positionWithFood(drawn)
  const seats = position.seats.map((cards, seat) => ({
    ...cards,
    up: sheet.seats[seat].up,
    down: sheet.seats[seat].down,
  }))
  return withDecision(boardOf(before, { ...position, seats }, []), house)
}
