import { around, cardAt, centreOf, inset, rect, TALL, type Rect, type Size } from '../geometry'

/** `focus` is the hand to play from. `backs` needs little room, and `none` is for a table without hands. */
export type HandStyle = 'none' | 'backs' | 'open' | 'focus'

export interface SeatLayout {
  style: HandStyle
  mat: Rect
  header: Rect
  up: Rect
  down: Rect
  food: Rect
  hand: Rect
}

const PADDING = 8
const HEADER = 30
const NARROWEST_MAT = 262

// All else is measured in widths of a laid card.
const GAP = 0.1
const LAID = 2 + GAP
const PILE = 0.62
const WITH_PILE = LAID + GAP + PILE
const PILE_ROW = 0.6

type Parts = Pick<SeatLayout, 'food' | 'hand'>
const PILE_BESIDE = rect(LAID + GAP, 0, PILE, TALL)
const PILE_BELOW = rect(0, TALL + GAP, LAID, PILE_ROW)
const handBeside = (width: number): Parts => ({ food: PILE_BESIDE, hand: rect(WITH_PILE + GAP, 0, width, TALL) })
const handBelow = (height: number): Parts => ({ food: PILE_BESIDE, hand: rect(0, TALL + GAP, WITH_PILE, height) })
const stacked = (height: number): Parts => ({
  food: PILE_BELOW,
  hand: rect(0, TALL + PILE_ROW + 2 * GAP, LAID, height),
})

const ARRANGEMENTS: Record<HandStyle, Parts[]> = {
  none: [PILE_BESIDE, PILE_BELOW].map((food) => ({ food, hand: rect(0, 0, LAID, TALL) })),
  backs: [handBeside(0.62), handBelow(0.48), stacked(0.42)],
  open: [handBeside(4.4), handBeside(3), handBelow(0.8), stacked(0.64)],
  focus: [
    handBeside(7.6),
    handBeside(6.2),
    { food: rect(LAID + 3 * GAP, 0.25, 2.6, PILE * TALL), hand: rect(0, TALL + GAP, 5, 1.3) },
  ],
}

const extentOf = ({ food, hand }: Parts): Size => ({
  width: Math.max(food.x + food.width, hand.x + hand.width),
  height: Math.max(food.y + food.height, hand.y + hand.height),
})

function widthIn(region: Rect, parts: Parts, unit: number): number {
  const { width, height } = extentOf(parts)
  return Math.min(
    (region.width - 2 * PADDING * unit) / width,
    (region.height - (HEADER + 1.6 * PADDING) * unit) / height,
  )
}

/** The widest that a laid card can be in this region. */
export const widestCard = (region: Rect, style: HandStyle, unit: number): number =>
  Math.max(...ARRANGEMENTS[style].map((parts) => widthIn(region, parts, unit)))

/** `card` is the width of a laid card, at most `widestCard`. */
export function seatLayout(region: Rect, style: HandStyle, card: number, unit: number): SeatLayout {
  const options = ARRANGEMENTS[style]
  const parts = options.find((option) => widthIn(region, option, unit) >= card - 0.01) ?? options[0]
  const { width, height } = extentOf(parts)
  const padding = PADDING * unit
  const matWidth = (cards: number): number => Math.max(NARROWEST_MAT * unit, cards * card + 2 * padding)
  const matHeight = height * card + HEADER * unit + 1.6 * padding

  // Where there is room, an open hand has a wing of its own, as high as the whole mat.
  const spare = region.width - matWidth(WITH_PILE)
  const winged = parts.hand.x > 0 && style !== 'backs' && spare >= parts.hand.width * card * 0.8
  const wing = winged ? Math.min(spare, (6.4 * (matHeight - 2 * padding)) / TALL + padding) : 0
  const body = winged ? WITH_PILE : width
  const mat = around(centreOf(region), Math.min(region.width, matWidth(body) + wing), matHeight)
  const header = rect(mat.x, mat.y, mat.width - wing, HEADER * unit)

  const left = mat.x + (header.width - body * card) / 2
  const top = mat.y + header.height + 0.7 * padding
  const placed = (part: Rect): Rect =>
    rect(left + part.x * card, top + part.y * card, part.width * card, part.height * card)
  const inner = inset(mat, padding)
  let hand = placed(parts.hand)
  if (winged) hand = { ...inner, x: inner.x + header.width, width: wing - 2 * padding }
  else if (parts.hand.y > 0) hand = { ...hand, x: inner.x, width: inner.width }
  const [up, down] = [0, 1 + GAP].map((x) => cardAt(left + x * card, top, card))
  return { style, mat, header, up, down, food: placed(parts.food), hand }
}

export interface HeaderLayout {
  name: Rect
  leader: Rect
  forage: Rect
  deck: Rect
  score: Rect
}

export function headerLayout(header: Rect): HeaderLayout {
  const unit = header.height / HEADER
  const { y } = centreOf(header)
  const right = header.x + header.width
  const token = (fromRight: number): Rect =>
    around({ x: right - fromRight * unit, y: y - 3 * unit }, 26 * unit, 26 * TALL * unit)
  return {
    name: rect(header.x + 30 * unit, header.y, header.width - 166 * unit, header.height),
    leader: token(93),
    forage: token(122),
    deck: around({ x: right - 65 * unit, y }, 18 * unit, 18 * TALL * unit),
    score: around({ x: right - 27 * unit, y }, 46 * unit, 24 * unit),
  }
}
