import { around, cardAt, centreOf, rect, TALL, type Rect } from '../geometry'
import type { TableShape } from './shape'

export interface Spot {
  rect: Rect
  /** What answers to a tap: the card, and its share of the space round it. */
  hit: Rect
  /** Kept clear of every picture and number, for a label or a badge. */
  tag: Rect
}

/** Cards come in few widths, so that a painted one is used again. */
const WIDTHS = [160, 140, 124, 112, 102, 94, 84, 72, 64, 56, 50, 44, 39, 35, 31, 28, 24, 20, 16, 12, 8, 4]

export const widthsUpTo = (most: number): number[] => WIDTHS.filter((width) => width <= Math.max(4, most + 0.01))
export const snapped = (most: number): number => widthsUpTo(most)[0]

/** With a `foot`, the tag hangs under the card. Without, it lies on the card's bottom strip. */
export function spotAt(card: Rect, foot: number, touch = 0): Spot {
  const { x, y, width, height } = card
  const tag = foot
    ? rect(x - 0.04 * width, y + height + 1, 1.08 * width, foot - 1)
    : rect(x - 0.04 * width, y + 1.17 * width, 1.08 * width, 0.3 * width)
  const hit = around(
    centreOf({ ...card, height: height + foot }),
    Math.max(touch, width),
    Math.max(touch, height + foot),
  )
  return { rect: card, hit, tag }
}

/** The room under an animal card. A full one has its meat along the bottom, so nothing may lie there. */
export const footOf = (width: number, shape: TableShape): number => (width >= shape.fullCard ? shape.tag : 0)

export interface Packing {
  /** The widest that a card may be. */
  most: number
  foot?: (width: number) => number
}

export interface Packed {
  spots: Spot[]
  /** Every card can be read and tapped. */
  roomy: boolean
}

const BETWEEN_GROUPS = 0.3
/** Groups stay in one row each, unless that costs more than this share of the cards' width. */
const WORTH_BREAKING = 0.2

/** Each card's place along its row, in cells. */
function wrapped(groups: readonly number[], across: number, whole: boolean): number[][] | undefined {
  const count = groups.reduce((sum, size) => sum + size, 0)
  if (across < 1) return undefined
  if (!whole) {
    const each = Math.ceil(count / Math.ceil(count / Math.floor(across)))
    return Array.from({ length: Math.ceil(count / each) }, (_, row) => [
      ...Array(Math.min(each, count - row * each)).keys(),
    ])
  }
  const lines: number[][] = []
  for (const size of groups.filter((size) => size > 0)) {
    if (size > across) return undefined
    const after = (lines.at(-1)?.at(-1) ?? Infinity) + 1 + BETWEEN_GROUPS
    const start = after + size <= across ? after : 0
    if (start === 0) lines.push([])
    lines.at(-1)?.push(...Array.from({ length: size }, (_, i) => start + i))
  }
  return lines
}

function packedAt(area: Rect, groups: readonly number[], width: number, foot: number, touch: number, whole: boolean) {
  const across = Math.max(touch, width * 1.09)
  const down = Math.max(touch, width * (TALL + 0.08) + foot)
  if (down > area.height + 0.01) return undefined
  const lines = wrapped(groups, area.width / across + 0.001, whole)
  if (!lines || lines.length * down > area.height + 0.01) return undefined
  const top = centreOf(area).y - (lines.length * down) / 2 + (down - width * TALL - foot) / 2
  return lines.flatMap((line, row) => {
    const left = centreOf(area).x - (line[line.length - 1] * across + width) / 2
    return line.map((at) => spotAt(cardAt(left + at * across, top + row * down, width), foot, touch))
  })
}

/** Lays groups of cards out in rows, as large as they fit, with none on top of another. */
export function pack(area: Rect, groups: readonly number[], shape: TableShape, { most, foot }: Packing): Packed {
  if (groups.every((size) => size === 0)) return { spots: [], roomy: true }
  const largest = (touch: number, whole: boolean, least: number): Spot[] | undefined => {
    for (const width of widthsUpTo(most).filter((width) => width >= least)) {
      const spots = packedAt(area, groups, width, foot?.(width) ?? 0, touch, whole)
      if (spots) return spots
    }
    return undefined
  }
  const flowed = largest(shape.touch, false, shape.leastCard)
  if (!flowed) {
    const speck = spotAt(around(centreOf(area), 4, 4 * TALL), 0)
    return { spots: largest(0, false, 0) ?? groups.flatMap((size) => Array<Spot>(size).fill(speck)), roomy: false }
  }
  const least = Math.max(shape.leastCard, flowed[0].rect.width * (1 - WORTH_BREAKING))
  return { spots: (groups.length > 1 && largest(shape.touch, true, least)) || flowed, roomy: true }
}
