import { isHidden, type Card } from '../../game/cards'
import type { SeatFrame } from '../../game/frame'
import { SIDES, type Side } from '../../game/seats'
import type { CardSpot, Zone } from './card-spot'
import { around, cardAt, centreOf, cutLeft, cutTop, fitted, inset, TALL, type Rect } from '../geometry'
import { footOf, pack, snapped, spotAt, type Spot } from './pack'
import { stripHeight } from './regions'
import type { TableShape } from './shape'

/** What a seat shows in every phase. A narrow strip has no room for the optional parts. */
export interface Strip {
  whole: Rect
  /** The coloured upper row. */
  header: Rect
  score: Rect
  leader: Rect
  forage: Rect
  food: Rect
  hand: Rect
  deck?: Rect
  gain?: Rect
}

export interface SeatLayout {
  mat: Rect
  strip: Strip
  /** The rest of the mat. */
  body: Rect
  /** Where the two cards are laid, while cards are on the mats. */
  places?: Record<Side, Spot>
  /** Where an open hand goes, once the seat has laid its cards. */
  spare?: Rect
  ribbon?: Rect
}

const ROOMY_STRIP = 165
const SIDE_STRIP = 80
const WIDEST_LAID = 140
/** The card that has just been played. */
const ACTING_CARD = 94

function stripOf(whole: Rect, { upright }: TableShape): Strip {
  const [header, lower] = cutTop(whole, upright ? 25 : 32)
  const size = Math.min(lower.height, 30) - 3
  const { y } = centreOf(lower)
  const right = whole.x + whole.width
  const token = (nth: number): Rect => around({ x: whole.x + 3 + (nth + 0.5) * (size + 1), y }, size, size)
  const pile = (fromRight: number): Rect => around({ x: right - fromRight, y }, (size - 1) / TALL, size - 1)
  const plate = upright ? { width: 36, height: 21 } : { width: 48, height: 27 }
  const score = around({ x: right - 4 - plate.width / 2, y: centreOf(header).y }, plate.width, plate.height)
  const parts = { whole, header, score, leader: token(0), forage: token(1) }
  if (whole.width < ROOMY_STRIP) return { ...parts, food: pile(13), hand: pile(13) }
  const gain = around({ x: right - 25, y }, (size * 44) / 27, size)
  return { ...parts, gain, food: pile(59), hand: pile(81), deck: pile(103) }
}

export function seatLayout(mat: Rect, shape: TableShape): SeatLayout {
  const isRow = shape.upright && mat.width > 300 && mat.height < mat.width / 3 && mat.height > stripHeight(shape)
  const [whole, body] = isRow ? cutLeft(mat, SIDE_STRIP) : cutTop(mat, stripHeight(shape))
  return { mat, strip: stripOf(whole, shape), body }
}

const animals = (most: number, shape: TableShape) => ({ most, foot: (width: number) => footOf(width, shape) })

/** Adds the places of the two cards. `acting` makes the face-up one the larger. */
export function withPlaces(seat: SeatLayout, shape: TableShape, openHand: boolean, acting: boolean): SeatLayout {
  const { body } = seat
  if (shape.upright) {
    const [up, down] = pack(body, [openHand ? 6 : 2], shape, animals(WIDEST_LAID, shape)).spots
    return { ...seat, places: { up, down } }
  }
  const beside = body.width > 400
  const [area, spare] = !openHand
    ? [body]
    : beside
      ? cutLeft(body, body.width * 0.58)
      : cutTop(body, Math.max(164, body.height * 0.64))
  const room = area.width - 14
  const tallest = Math.min(WIDEST_LAID, (area.height - shape.tag - 6) / TALL)
  const even = snapped(Math.min(room / 2, tallest))
  const first = acting ? Math.max(even, snapped(Math.min(ACTING_CARD, tallest))) : even
  const second = Math.min(even, snapped(room - first))
  const { x, y } = centreOf(area)
  const left = x - (first + second + 6) / 2
  const floor = y + (first * TALL - shape.tag) / 2 + 1
  const place = (at: number, width: number): Spot => spotAt(cardAt(at, floor - width * TALL, width), shape.tag)
  return { ...seat, places: { up: place(left, first), down: place(left + first + 6, second) }, spare }
}

/** Every seat keeps room for the winner's ribbon, so that their food lines up. */
export function withRibbon(seat: SeatLayout, won: boolean): SeatLayout {
  const [top, body] = cutTop(seat.body, 84)
  return { ...seat, body, ribbon: won ? fitted(inset(top, 2), 1.5) : undefined }
}

const spotsOf = (zone: Zone, seat: number, cards: readonly Card[], spots: Spot[]): CardSpot[] =>
  cards.map((card, i) => ({ id: card.key, zone, card, seat, ...spots[i] }))

function tucked(zone: Zone, seat: number, cards: readonly Card[], pile: Rect, hit: Rect): CardSpot[] {
  const { rect, tag } = spotAt(pile, 0)
  const top = cards.length - 1
  return cards.map((card, i) => ({ id: card.key, zone, card, seat, rect, hit, tag, tucked: true, depth: top - i }))
}

/** Food is one pile on the strip, or is spread over the mat in a grid of `spread` places. */
export function foodSpots(food: readonly Card[], seat: number, layout: SeatLayout, shape: TableShape, spread?: number) {
  const { strip, body } = layout
  const packed = spread ? pack(body, [spread], shape, { most: 64 }) : undefined
  if (packed?.roomy) return spotsOf('food', seat, food, packed.spots)
  return tucked('food', seat, food, strip.food, shape.upright ? strip.whole : inset(strip.food, -1.5))
}

export const tuckedHand = (hand: readonly Card[], seat: number, { strip }: SeatLayout): CardSpot[] =>
  tucked('hand', seat, hand, strip.hand, strip.hand)

export const trayHand = (hand: readonly Card[], seat: number, tray: Rect, shape: TableShape): CardSpot[] =>
  spotsOf('hand', seat, hand, pack(inset(tray, 2, 1), [hand.length], shape, animals(112, shape)).spots)

/** Card backs say nothing, so they may overlap. */
function fanned(area: Rect, count: number): Spot[] {
  const width = snapped(Math.min(64, area.width * 0.42, (area.height - 10) / TALL))
  const step = Math.min(width * 0.4, (area.width - width - 16) / Math.max(1, count - 1))
  const { x, y } = around(centreOf(area), width + step * (count - 1), width * TALL)
  return Array.from({ length: count }, (_, i) => spotAt(cardAt(x + i * step, y, width), 0))
}

/** A hand on its own mat, in what the laid cards leave free. `open` is false where hands have been given no room. */
export function matHand(held: SeatFrame, seat: number, layout: SeatLayout, shape: TableShape, open: boolean) {
  const { hand } = held
  const { body, spare } = layout
  const hasLaid = SIDES.some((side) => held[side])
  const inHand = (spots: Spot[]): CardSpot[] => spotsOf('hand', seat, hand, spots)
  const packed = (area: Rect, count: number): Spot[] => pack(area, [count], shape, animals(WIDEST_LAID, shape)).spots
  if (hand.every(isHidden)) return hasLaid ? tuckedHand(hand, seat, layout) : inHand(fanned(body, hand.length))
  if (!open) return tuckedHand(hand, seat, layout)
  if (!hasLaid) return inHand(packed(body, hand.length))
  if (spare) return inHand(packed({ ...spare, height: spare.height - 2 }, hand.length))
  return hand.length > 4 ? tuckedHand(hand, seat, layout) : inHand(packed(body, 6).slice(2))
}
