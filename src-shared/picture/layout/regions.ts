import { around, centreOf, columns, cutBottom, cutLeft, cutRight, cutTop, inset, rows, type Rect } from '../geometry'
import type { TableShape } from './shape'

// How the table is shared out in each phase. Seats run from left to right, in the order of play.

export interface Regions {
  mats: Rect[]
  clearing?: Rect
  /** The focused seat's hand. */
  tray?: Rect
  stage?: Rect
  line?: Rect
}

export interface Needs {
  seats: number
  tray: boolean
  /** What lies on the mats: nothing, the laid cards, or open hands as well. */
  mats: 'bare' | 'laid' | 'hands'
  /** How many cards have been laid. */
  laid: number
}

export const stripHeight = ({ upright }: TableShape): number => (upright ? 46 : 62)

const even = (count: number): number[] => Array<number>(count).fill(1)
const margined = (table: Rect, { gap }: TableShape): Rect => inset(table, gap)

function sideBySide(band: Rect, seats: number, { gap }: TableShape, widest = 290): Rect[] {
  return columns(around(centreOf(band), Math.min(band.width, seats * widest), band.height), even(seats), gap)
}

/** Leaves the jungle in sight round a clearing that has room to spare. */
const amidLeaves = (area: Rect): Rect =>
  around(centreOf(area), Math.min(area.width - 70, 960), Math.min(area.height - 4, 290))

/** While cards are laid, the seats and the hand are large. */
export function layingRegions(table: Rect, shape: TableShape, { seats, tray, mats }: Needs): Regions {
  const { upright, gap, smallest } = shape
  const area = margined(table, shape)
  const spare = table.height - smallest.height
  if (upright && mats === 'hands' && seats > 3) {
    const [band, clearing] = cutTop(area, seats * 50 + spare * 0.6, gap)
    return { mats: rows(band, even(seats), gap), clearing }
  }
  const body = upright
    ? { bare: 0, laid: tray ? 140 : 190, hands: 200 }
    : { bare: 0, laid: tray ? 176 : 200, hands: 226 }
  const height = stripHeight(shape) + (body[mats] && body[mats] + Math.min(spare * 0.45, 110))
  const [band, rest] = cutTop(area, height, upright ? gap : 2 * gap)
  const regions = { mats: sideBySide(band, seats, shape, mats === 'hands' ? 440 : undefined), clearing: rest }
  if (!tray) return { ...regions, clearing: upright ? rest : amidLeaves(rest) }
  const [clearing, hand] = upright ? cutBottom(rest, 96, gap) : cutRight(rest, rest.width * 0.555, 2 * gap)
  return { ...regions, clearing, tray: hand }
}

/** While animals feed, the seats are strips, and the queue and the plants are large. */
export function feedingRegions(table: Rect, shape: TableShape, { seats, tray, laid }: Needs): Regions {
  const { upright, gap, smallest } = shape
  const spare = table.height - smallest.height
  const [band, rest] = cutTop(margined(table, shape), stripHeight(shape), upright ? gap : 1.5 * gap)
  const mats = sideBySide(band, seats, shape)
  if (upright) {
    const [upper, line] = cutBottom(rest, (laid > 6 ? 132 : 104) + spare * 0.36, gap)
    const [clearing, lower] = cutTop(upper, 94 + spare * 0.36, gap)
    const [stage, hand] = tray ? cutRight(lower, 92, gap) : [lower]
    return { mats, clearing, stage, line, tray: hand }
  }
  const [middle, line] = cutBottom(rest, 184 + spare * 0.45, gap)
  const [stage, right] = cutLeft(middle, Math.min(middle.width * 0.4, middle.height * 1.56), 2 * gap)
  const [clearing, hand] = tray ? cutRight(right, 104, 2 * gap) : [right]
  return { mats, clearing, stage, line, tray: hand }
}

/** At the end, the seats of a wide table spread out what they ate. */
export const endRegions = (table: Rect, shape: TableShape, needs: Needs): Regions =>
  shape.upright
    ? layingRegions(table, shape, { ...needs, tray: false, mats: 'laid' })
    : { mats: sideBySide(margined(table, shape), needs.seats, shape) }
