import type { Move } from '@shared/game/moves'
import { UNKNOWN, type Position } from '@shared/game/position'
import type { Board, BoardSheet } from '@shared/record/board'
import { newRecord, ROOT, type GameRecord, type Note } from '@shared/record/record'
import { appendMoves } from '@shared/record/tree'
import { versionNeeded } from '@shared/record/versions'
import { answerOf, NONE } from '../../engine'
import { walkLine } from '../../replay/timeline'
import type { House } from '../../tutor/position'

export const seatsFromLeader = ({ gap, seats }: BoardSheet): number[] =>
  seats.map((_, turn) => (gap.leader + turn) % seats.length)

/** Every seat up to the last that has laid a card has played, so a place left empty there is a card not known. */
export function positionOfSheet(sheet: BoardSheet): Position {
  const { round, leader, points, spent, food } = sheet.gap
  const order = seatsFromLeader(sheet)
  const last = order.map((seat) => Boolean(sheet.seats[seat].up ?? sheet.seats[seat].down)).lastIndexOf(true)
  const seats = sheet.seats.map(({ hand, up = UNKNOWN, down = UNKNOWN }, seat) => ({
    ...(order.indexOf(seat) <= last && { up, down }),
    hand,
    spent: spent?.[seat],
    food: food?.[seat],
  }))
  return { round, leader, points, plants: sheet.plants, seats }
}

function playsOf(sheet: BoardSheet): Move[] {
  const { seats } = positionOfSheet(sheet)
  return seatsFromLeader(sheet).flatMap((seat) => {
    const { up, down } = seats[seat]
    return up && down ? [{ kind: 'play', seat, up, down }] : []
  })
}

/** A board as a game that stops at its next decision. Choices that a change of cards has outdated are left out. */
export function recordOfBoard({ details, cards, sheet, note }: Board, house: House): GameRecord {
  const { spent = [], food = [], ...gap } = sheet.gap
  const notes: Note[] = note ? [{ scope: 'game', at: { node: ROOT }, text: note }] : []
  const rules = { cards: cards ?? house.cards, options: details.options ?? house.options }
  let record = appendMoves(newRecord({ ...details, ...rules, leader: gap.leader, notes }), ROOT, [
    { ...gap, ...(spent.flat().length > 0 && { spent }), ...(food.flat().length > 0 && { food }) },
    { kind: 'refill', plants: sheet.plants },
    { kind: 'draw', hands: sheet.seats.map(({ hand }) => hand) },
    ...playsOf(sheet),
  ])
  const walk = walkLine(record)
  for (const choice of sheet.choices) {
    if (answerOf(walk.state, choice) === NONE) continue
    record = appendMoves(record, record.nextId - 1, [choice])
    walk.apply(choice, record.nextId - 1)
    walk.settle()
  }
  return { ...record, version: versionNeeded(record) }
}
