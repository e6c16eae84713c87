import { around, cardAt, centreOf, inset, rect, stepToFit, TALL, type Rect, type Size, type Spot } from './geometry'

/** `focus` is the hand to play from. `backs` needs little room, and `none` is for a table without hands. */
export type HandStyle = 'none' | 'backs' | 'open' | 'focus'

export interface SeatLayout {
  mat: Rect
  header: Rect
  up: Rect
  down: Rect
  food: Rect
  hand: Rect
}

const PADDING = 8
const HEADER = 30
const NARROWEST_MAT = 270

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
  open: [handBeside(4.4), handBeside(3), handBelow(0.84), stacked(0.64)],
  focus: [
    handBeside(7.6),
    handBeside(6.2),
    { food: rect(LAID + GAP, 0, 2.2, TALL), hand: rect(0, TALL + GAP, 5, 1.3) },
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
  const extent = extentOf(parts)
  const padding = PADDING * unit
  const width = Math.min(region.width, Math.max(NARROWEST_MAT * unit, extent.width * card + 2 * padding))
  const mat = around(centreOf(region), width, extent.height * card + HEADER * unit + 1.6 * padding)
  const header = { ...mat, height: HEADER * unit }
  const left = mat.x + (width - extent.width * card) / 2
  const top = mat.y + header.height + 0.7 * padding
  const placed = (part: Rect): Rect =>
    rect(left + part.x * card, top + part.y * card, part.width * card, part.height * card)
  const seat = {
    mat,
    header,
    up: cardAt(left, top, card),
    down: cardAt(left + (1 + GAP) * card, top, card),
    food: placed(parts.food),
    hand: placed(parts.hand),
  }
  if (parts.hand.x === 0) {
    if (style !== 'none') seat.hand = { ...seat.hand, x: mat.x + padding, width: width - 2 * padding }
  } else if (style !== 'backs') {
    // A hand at the side has the mat's full height, and the header stops short of it.
    const { y, height } = inset(mat, padding)
    const x = seat.hand.x + padding
    seat.hand = rect(x, y, mat.x + width - padding - x, height)
    header.width = x - padding - mat.x
  }
  return seat
}

/** How much of a card shows, at least, in a full hand. */
const SHOWING: Record<HandStyle, number> = { none: 1, backs: 0.08, open: 0.72, focus: 1.04 }

export function handSpots(area: Rect, count: number, style: HandStyle): Spot[] {
  const gaps = Math.max(count, 6) - 1
  const width = Math.min(area.height / TALL, area.width / (1 + gaps * SHOWING[style]))
  const step = stepToFit(count, area.width, width, width * (style === 'backs' ? 0.6 : 1.07))
  const first = around(centreOf(area), width + step * (count - 1), width * TALL)
  return Array.from({ length: count }, (_, i) => {
    const card = cardAt(first.x + i * step, first.y, width)
    return { rect: card, showing: i < count - 1 ? { ...card, width: Math.min(width, step) } : card }
  })
}

/** The newest card lies on top. A tall pile fans downwards, and a wide one sideways. */
export function foodSpots(area: Rect, count: number): Spot[] {
  const width = Math.min(area.width, area.height / TALL)
  const sideways = area.width > area.height
  const step = sideways
    ? stepToFit(count, area.width, width, width * 1.05)
    : stepToFit(count, area.height, width * TALL, width * 0.42)
  return Array.from({ length: count }, (_, i) => {
    const card = sideways ? cardAt(area.x + i * step, area.y, width) : cardAt(area.x, area.y + i * step, width)
    const strip = sideways ? { width: Math.min(width, step) } : { height: step }
    return { rect: card, showing: i < count - 1 ? { ...card, ...strip } : card }
  })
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
