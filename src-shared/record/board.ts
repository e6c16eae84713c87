import { z } from 'zod'
import { without } from '../game/card-lists'
import { cardSetSchema } from '../game/card-set'
import { HAND_SIZE } from '../game/moves'
import { UNKNOWN, type Position } from '../game/position'
import { SIDES, unnamedPlayers } from '../game/seats'
import { MAX_NOTE_CHARACTERS } from './notes'
import { sheetWithSeats, withSeats } from './seating'
import { blankSheet, detailsSchema, gapSchema, sheetSchema, type Sheet } from './sheet'

/** What is on the analysis board: one round by itself. With no `cards` or options, it follows the store's. */
export const boardSchema = z
  .object({
    details: detailsSchema,
    cards: cardSetSchema.optional(),
    /** Its `gap` holds all that is known of the earlier rounds, and the leader. */
    sheet: sheetSchema.extend({ gap: gapSchema }),
    /** The notes of the text that it was typed as. */
    note: z.string().max(MAX_NOTE_CHARACTERS).optional(),
  })
  .refine(({ details: { players }, sheet: { seats, gap } }) => {
    const lists = [seats, gap.points, gap.spent, gap.food]
    return gap.leader < players.length && lists.every((list) => !list || list.length === players.length)
  }, 'the lists do not match the seats')
export type Board = z.infer<typeof boardSchema>
export type BoardSheet = Board['sheet']
type Gap = BoardSheet['gap']

export function sheetOfPosition({ round = 1, leader = 0, points, plants, seats }: Position): BoardSheet {
  const [spent, food] = [seats.map(({ spent = [] }) => spent), seats.map(({ food = [] }) => food)]
  return {
    gap: { kind: 'gap', round, leader, points: points ?? seats.map(() => 0), spent, food },
    plants,
    seats: seats.map(({ up, down, hand = [] }) => ({ up, down, hand })),
    choices: [],
  }
}

export const blankBoard = (players = unnamedPlayers(2)): Board => ({
  details: { players, leader: 0 },
  sheet: sheetOfPosition(blankSheet(players.length)),
})

export const withSheet = (board: Board, sheet: BoardSheet): Board => ({
  ...board,
  details: { ...board.details, leader: sheet.gap.leader },
  sheet,
})

const isPlantName = (name: string): boolean => /^(grass|banana|nut) /.test(name)

/** Changes the earlier rounds, and drops what they then have no room for. */
export function withGap(sheet: BoardSheet, change: Partial<Gap>): BoardSheet {
  const gap = { ...sheet.gap, ...change }
  const spent = gap.spent?.map((names) => names.slice(0, 2 * (gap.round - 1)))
  // Prey can have been eaten only if somebody has played it.
  const prey = spent?.flat() ?? []
  const stays = (name: string) => isPlantName(name) || (prey.includes(name) && prey.splice(prey.indexOf(name), 1))
  const food = gap.food?.map((pile) => (gap.round > 1 ? pile.filter(stays) : []))
  const points = gap.round > 1 ? gap.points : sheet.seats.map(() => 0)
  return { ...sheet, gap: { ...gap, points, spent, food } }
}

export function withSeatCount(board: Board, count: number): Board {
  const { gap } = board.sheet
  const details = withSeats(board.details, count)
  const resized = <Item>(list: Item[] | undefined, blank: Item) =>
    list && details.players.map((_, seat) => list[seat] ?? blank)
  const lists = { points: resized(gap.points, 0), spent: resized(gap.spent, []), food: resized(gap.food, []) }
  const sheet = withGap({ ...sheetWithSeats(board.sheet, count, []), gap }, { ...lists, leader: details.leader })
  return { ...board, details, sheet }
}

const laidBy = (cards: Sheet['seats'][number]): string[] =>
  SIDES.flatMap((side) => cards[side] ?? []).filter((name) => name !== UNKNOWN)

/** Any card may be laid. Where a full hand lacks it, it takes the place of the card that lay there before. */
export function withRoomInHands(before: Sheet, after: Sheet): Sheet['seats'] {
  return after.seats.map((cards, seat) => {
    const missing = without(laidBy(cards), cards.hand)
    const excess = cards.hand.length + missing.length - HAND_SIZE
    if (excess <= 0) return cards
    const wasLaid = (name: string) => Number(laidBy(before.seats[seat]).includes(name))
    const spare = without(cards.hand, laidBy(cards)).sort((a, b) => wasLaid(a) - wasLaid(b))
    return { ...cards, hand: [...without(cards.hand, spare.slice(-excess)), ...missing] }
  })
}
