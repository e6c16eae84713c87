import { isHidden } from '../../game/cards'
import type { Frame } from '../../game/frame'
import { SIDES, type Place } from '../../game/seats'
import type { Step } from '../../game/steps'
import { leftId, type CardSpot } from './card-spot'
import { clearingLayout, plantSpots, type ClearingLayout } from './clearing'
import { holds, rect, type Point, type Rect, type Size } from '../geometry'
import { hasLinedUp, lineUpOf } from './line-up'
import { queueLayout, type QueueLayout } from './queue'
import { endRegions, feedingRegions, layingRegions, type Needs } from './regions'
import { foodSpots, matHand, seatLayout, trayHand, tuckedHand, withPlaces, withRibbon, type SeatLayout } from './seat'
import { shapeOf, WIDE, type TableShape } from './shape'
import { stageLayout, type StageLayout } from './stage'

export { leftId, type CardSpot } from './card-spot'

/** All but `size` is measured in units. */
export interface TableLayout {
  size: Size
  /** Pixels to a unit. */
  unit: number
  shape: TableShape
  seats: SeatLayout[]
  /** The seat that is being asked to lay its cards. */
  asked?: number
  /** The decks have not been drawn from yet. */
  undealt: boolean
  tray?: { area: Rect; seat: number }
  clearing?: ClearingLayout
  stage?: StageLayout
  queue?: QueueLayout
  cards: CardSpot[]
}

export interface LayoutOptions {
  step?: Step
  focusSeat?: number
  /** The key of the card whose owner is being asked to choose for it. */
  actor?: string
}

export const STANDARD_SIZE: Size = WIDE.smallest

/** A game at its set-up, rather than a lesson's table, which never has hands. */
const awaitsDeal = ({ round, plantDeck, seats }: Frame): boolean =>
  round === 1 &&
  plantDeck !== undefined &&
  seats.every(({ hand, up, down, food }) => !up && !down && hand.length + food.length === 0)

const showsHand = (frame: Frame, seat = -1): boolean => frame.seats[seat]?.hand.some((card) => !isHidden(card)) ?? false

function needsOf(frame: Frame, shape: TableShape, focusSeat?: number): Needs {
  const { seats } = frame
  const tray = showsHand(frame, focusSeat)
  const laid = seats.flatMap((seat) => SIDES.filter((side) => seat[side])).length
  const open = seats.some((_, seat) => seat !== focusSeat && showsHand(frame, seat)) && !(shape.upright && tray)
  const bare = laid === 0 && !awaitsDeal(frame) && seats.every(({ hand }) => hand.length === 0)
  return { seats: seats.length, tray, laid, mats: open ? 'hands' : bare ? 'bare' : 'laid' }
}

function laidSpots(frame: Frame, seat: number, { places }: SeatLayout): CardSpot[] {
  return SIDES.flatMap((side) => {
    const laid = frame.seats[seat][side]
    if (!laid || !places) return []
    const { card, fate } = laid
    return [
      { ...places[side], id: fate === 'eaten' ? leftId(card.key) : card.key, zone: 'laid', card, seat, side, laid },
    ]
  })
}

/** Where everything in a frame goes. The phase decides what is large. */
export function layoutOf(frame: Frame, size: Size, { step, focusSeat, actor }: LayoutOptions = {}): TableLayout {
  const { shape, unit } = shapeOf(size)
  const needs = needsOf(frame, shape, focusSeat)
  const phase = frame.winners ? 'end' : hasLinedUp(frame, step, actor) ? 'feeding' : 'laying'
  const share = { laying: layingRegions, feeding: feedingRegions, end: endRegions }[phase]
  const regions = share(rect(0, 0, size.width / unit, size.height / unit), shape, needs)
  const tray = regions.tray && focusSeat !== undefined ? { area: regions.tray, seat: focusSeat } : undefined
  const isOpen = (seat: number): boolean => needs.mats === 'hands' && seat !== focusSeat

  const seats = regions.mats.map((mat, seat) => {
    const layout = seatLayout(mat, shape)
    if (phase === 'end') return withRibbon(layout, frame.winners?.includes(seat) ?? false)
    if (phase === 'feeding' || needs.mats === 'bare') return layout
    return withPlaces(layout, shape, needs.mats === 'hands', step?.actor?.seat === seat)
  })

  function handSpots(seat: number): CardSpot[] {
    const held = frame.seats[seat]
    if (tray?.seat === seat) return trayHand(held.hand, seat, tray.area, shape)
    if (phase !== 'laying') return tuckedHand(held.hand, seat, seats[seat])
    return matHand(held, seat, seats[seat], shape, isOpen(seat))
  }

  const lineUp = phase === 'feeding' ? lineUpOf(frame, step, actor) : undefined
  const staged = lineUp && regions.stage && stageLayout(regions.stage, lineUp.actors, frame, step, shape)
  const lined = lineUp && regions.line && queueLayout(regions.line, lineUp, needs.laid, shape)
  const spread = regions.clearing ? undefined : Math.max(...frame.seats.map(({ food }) => food.length))
  const onStage = staged?.cards.map(({ id }) => id) ?? []
  const cards = [
    ...(staged?.cards ?? []),
    ...(lined?.cards ?? []),
    ...seats.flatMap((layout, seat) => {
      const food = frame.seats[seat].food.filter(({ key }) => !onStage.includes(key))
      return [...laidSpots(frame, seat, layout), ...handSpots(seat), ...foodSpots(food, seat, layout, shape, spread)]
    }),
    ...(regions.clearing ? plantSpots(frame.plants, regions.clearing, shape) : []),
  ]
  return {
    size,
    unit,
    shape,
    seats,
    asked: step ? undefined : tray?.seat,
    undealt: awaitsDeal(frame),
    tray,
    clearing: regions.clearing && clearingLayout(regions.clearing, shape),
    stage: staged?.stage,
    queue: lined?.queue,
    cards,
  }
}

/** A hand that is put away takes no taps, and a pile takes them on its top card. */
export const takesTaps = ({ zone, tucked, depth }: CardSpot): boolean => !depth && !(tucked && zone === 'hand')

/** What lies under a point: any of a card, a place to lay one, and the seat that they belong to. */
export interface Target {
  key?: string
  place?: Place
  seat?: number
}

/** `pixel` is measured from the table's corner. */
export function targetAt({ cards, seats, stage, tray, unit }: TableLayout, pixel: Point, except?: string): Target {
  const point = { x: pixel.x / unit, y: pixel.y / unit }
  const top = cards.find((spot) => takesTaps(spot) && spot.card.key !== except && holds(spot.hit, point))
  const target: Target = top ? { key: top.card.key } : {}
  if (top?.side && top.seat !== undefined)
    return { ...target, seat: top.seat, place: { seat: top.seat, side: top.side } }
  if (stage?.seat !== undefined && holds(stage.ground, point)) return { ...target, seat: stage.seat }
  if (tray && holds(tray.area, point)) return { ...target, seat: tray.seat }
  const seat = seats.findIndex(({ mat }) => holds(mat, point))
  if (seat < 0) return target
  const { places } = seats[seat]
  const side = places && SIDES.find((side) => holds(places[side].hit, point))
  return { ...target, seat, ...(side && { place: { seat, side } }) }
}
