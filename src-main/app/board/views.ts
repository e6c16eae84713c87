import type { BoardView } from '@shared/api/board'
import type { Board, BoardSheet } from '@shared/record/board'
import type { GameRecord } from '@shared/record/record'
import type { Reading } from '@shared/record/sheet'
import { Problem } from '@shared/text/problem'
import { say, type Language } from '@shared/text/text'
import { whyNoDecision } from '../../analysis/review/analyse'
import { ALL_ANIMALS, count, members, seatToAct } from '../../engine'
import { makeGameText } from '../../formats/game-text'
import { askedState } from '../../replay/asked'
import { questionOf } from '../../replay/question'
import { readSheet } from '../../replay/sheets/reading'
import { layOut } from '../../replay/sheets/resolve'
import { frameOfWalk, timelineOf, walkLine } from '../../replay/timeline'
import type { Walk } from '../../replay/walk'
import type { House } from '../../tutor/position'
import { recordOfBoard } from './record'

const NO_SCORES = say('The scores are not known, so they count as level.', '不知道目前的分數，所以當成同分來算。')
const ROUND_OVER = say(
  'The round is over. Undo, change a card, or play on.',
  '這回合結束了。可以復原、換一張牌，或接著玩。',
)

const faultOf = ({ flags }: Walk) => flags.find(({ severity }) => severity === 'error')

/** The walk through a board's record. Throws a `Problem` if the position cannot happen. */
export function soundWalk(record: GameRecord): Walk {
  const walk = walkLine(record)
  const fault = faultOf(walk)
  if (fault) throw new Problem(fault.code, fault.text)
  return walk
}

/** Unlike a game's entry, the board lets a card be changed for one that is not in the hand. */
function readingOf(record: GameRecord, sheet: BoardSheet): Reading {
  const table = layOut(record, [], sheet)
  const handless = { ...sheet, seats: sheet.seats.map((cards) => ({ ...cards, hand: [] })) }
  const free = readSheet(record, layOut(record, [], handless), handless).reading.seats
  const { reading } = readSheet(record, table, sheet)
  const { drawn, laid } = table
  const seats = reading.seats.map((places, seat) => {
    const hasRoom = count(drawn.spent[seat]) < 2 * (drawn.round - 1)
    const unseen = members(ALL_ANIMALS & ~laid.spent[seat] & ~drawn.hands[seat])
    const spent = hasRoom ? unseen.map((card) => drawn.rules.animalNames[card]) : []
    return { ...places, up: free[seat].up, down: free[seat].down, spent }
  })
  return { ...reading, seats }
}

export function boardViewOf(board: Board, house: House, open: boolean, language: Language): BoardView {
  const record = recordOfBoard(board, house)
  const walk = walkLine(record)
  const state = askedState(walk)
  const fault = faultOf(walk)?.text
  const question = fault ? undefined : questionOf(state, record.players)
  const viewer = open ? 'all' : question ? seatToAct(state) : 'public'
  const isOver = walk.roundsPlayed > 0
  const moments = isOver ? timelineOf(record, viewer).moments : []
  const { cards, options } = record
  const warnings = walk.flags.filter(({ severity }) => severity === 'warning').map(({ text }) => text)
  return {
    ...{ cards, options, question, fault },
    reading: readingOf(record, board.sheet),
    text: makeGameText(record, language).text,
    frame: frameOfWalk(walk, viewer),
    moments: moments.slice(
      Math.max(
        0,
        moments.findIndex(({ step }) => step.kind === 'reveal'),
      ),
    ),
    idle: state.ask === 'refill' ? ROUND_OVER : whyNoDecision(state, record.players)?.text,
    warnings: walk.scoresKnown ? warnings : [...warnings, NO_SCORES],
  }
}
