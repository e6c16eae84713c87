import { isHidden, type Card } from '../../game/cards'
import type { Frame, Laid } from '../../game/frame'
import { SIDES, type Place, type Side } from '../../game/seats'
import { clearingLayout, type ClearingLayout } from './clearing'
import { foodSpots, handSpots } from './fans'
import { around, holds, inset, rect, TALL, type Point, type Rect, type Size, type Spot } from '../geometry'
import { QUEUE_HEIGHT, queueLayout, type QueueLayout } from './queue'
import { regionsOf } from './regions'
import { seatLayout, widestCard, type HandStyle, type SeatLayout } from './seat'

export type Zone = 'hand' | 'laid' | 'plant' | 'food' | 'queue'

export interface CardSpot extends Spot {
  /** The card's key, wherever the card itself lies. Its queue chip, and the place it was eaten from, add a prefix. */
  id: string
  zone: Zone
  card: Card
  seat?: number
  side?: Side
  laid?: Laid
  /** Higher lies on top. */
  layer: number
}

export interface TableLayout {
  size: Size
  /** One pixel of a table of the standard size. Everything but the cards is measured in it. */
  unit: number
  seats: SeatLayout[]
  clearing: ClearingLayout
  queue?: QueueLayout
  cards: CardSpot[]
}

export interface LayoutOptions {
  focusSeat?: number
  hideQueue?: boolean
}

export const STANDARD_SIZE: Size = { width: 920, height: 470 }
const WIDEST_CARD = 136

export const leftId = (key: string): string => `left:${key}`
export const queueId = (key: string): string => `queue:${key}`

const unitOf = ({ width, height }: Size): number =>
  width > height * 1.1
    ? Math.min(width / 820, height / 430, Math.sqrt((width * height) / (STANDARD_SIZE.width * STANDARD_SIZE.height)))
    : Math.min(width / 540, height / 780)

/** A game at its set-up, rather than a lesson's table, which never has hands. */
const awaitsDeal = ({ round, plantDeck, seats }: Frame): boolean =>
  round === 1 &&
  plantDeck !== undefined &&
  seats.every(({ hand, up, down, food }) => !up && !down && hand.length + food.length === 0)

function handStyles(frame: Frame, focusSeat?: number): HandStyle[] {
  const { seats } = frame
  // Room is kept for the hands, so that the seats stay put when they come.
  if (awaitsDeal(frame))
    return seats.map((_, seat) => (focusSeat === undefined ? 'open' : seat === focusSeat ? 'focus' : 'backs'))
  if (seats.every(({ hand }) => hand.length === 0)) return seats.map(() => 'none')
  return seats.map(({ hand }, seat) => (hand.every(isHidden) ? 'backs' : seat === focusSeat ? 'focus' : 'open'))
}

/** A bat clings to the right edge of its animal, clear of the strength. */
function perchOn({ x, y, width, height }: Rect): Rect {
  return around({ x: x + width * 0.86, y: y + height * 0.4 }, width * 0.42, width * 0.42 * TALL)
}

function seatCards(frame: Frame, seat: number, seats: SeatLayout[]): CardSpot[] {
  const { hand, food } = frame.seats[seat]
  const inZone = (zone: Zone, cards: readonly Card[], spots: Spot[]): CardSpot[] =>
    cards.map((card, i) => ({ ...spots[i], id: card.key, zone, card, seat, layer: i }))
  const laidCards = SIDES.flatMap((side): CardSpot[] => {
    const laid = frame.seats[seat][side]
    if (!laid) return []
    const { card, landedOn, fate } = laid
    const place = landedOn ? perchOn(seats[landedOn.seat][landedOn.side]) : seats[seat][side]
    const id = fate === 'eaten' ? leftId(card.key) : card.key
    return [{ id, zone: 'laid', card, seat, side, laid, rect: place, showing: place, layer: landedOn ? 70 : 60 }]
  })
  return [
    ...laidCards,
    ...inZone('hand', hand, handSpots(seats[seat].hand, hand.length, seats[seat].style)),
    ...inZone('food', food, foodSpots(seats[seat].food, food.length)),
  ]
}

/** Where everything in a frame goes, in pixels. */
export function layoutOf(frame: Frame, size: Size, { focusSeat, hideQueue }: LayoutOptions = {}): TableLayout {
  const unit = unitOf(size)
  const count = frame.seats.length
  const whole = inset(rect(0, 0, size.width, size.height), 10 * unit, 8 * unit)
  const strip = { ...whole, y: 5 * unit, height: QUEUE_HEIGHT * unit }
  const top = hideQueue ? 11 * unit : strip.y + strip.height + 7 * unit
  const area = rect(whole.x, top, whole.width, whole.y + whole.height - top)

  const first = focusSeat !== undefined && frame.seats[focusSeat] ? focusSeat : 0
  const styles = handStyles(frame, focusSeat)
  const regions = regionsOf(area, count, styles.includes('focus'), 9 * unit)
  const regionOf = (seat: number): Rect => regions.seats[(seat - first + count) % count]
  const widest = styles.map((style, seat) => Math.min(WIDEST_CARD * unit, widestCard(regionOf(seat), style, unit)))
  const shared = Math.min(...widest.filter((_, seat) => styles[seat] !== 'focus'))
  const seats = styles.map((style, seat) =>
    seatLayout(regionOf(seat), style, style === 'focus' ? widest[seat] : shared, unit),
  )

  const clearing = clearingLayout(regions.clearing, frame.plants, Math.max(shared, 64 * unit), unit)
  const queue = hideQueue ? undefined : queueLayout(strip, frame.queue.length, unit)
  const cards: CardSpot[] = [
    ...seats.flatMap((_, seat) => seatCards(frame, seat, seats)),
    ...clearing.plants.map((spot) => ({ ...spot, id: spot.card.key, zone: 'plant' as const })),
    ...(queue?.chips ?? []).map((chip, i): CardSpot => {
      const { card, seat, side } = frame.queue[i]
      const laid = frame.seats[seat][side]
      return { id: queueId(card.key), zone: 'queue', card, seat, side, laid, rect: chip, showing: chip, layer: 0 }
    }),
  ]
  return { size, unit, seats, clearing, queue, cards }
}

/** What lies under a point: any of a card, a place to lay one, and a seat's mat. */
export interface Target {
  key?: string
  place?: Place
  seat?: number
}

export function targetAt({ cards, seats }: TableLayout, point: Point, except?: string): Target {
  const [top] = cards
    .filter((spot) => spot.card.key !== except && holds(spot.rect, point))
    .sort((a, b) => b.layer - a.layer)
  const target: Target = top ? { key: top.card.key } : {}
  const seat = seats.findIndex(({ mat }) => holds(mat, point))
  if (seat < 0) return target
  const side = SIDES.find((side) => holds(seats[seat][side], point))
  return { ...target, seat, ...(side && { place: { seat, side } }) }
}
