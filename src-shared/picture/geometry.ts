export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** `x` and `y` are the top left corner. */
export type Rect = Point & Size

/** A card's height over its width. */
export const TALL = 1.4

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height })

export const cardAt = (x: number, y: number, width: number): Rect => rect(x, y, width, width * TALL)

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 })

export const around = ({ x, y }: Point, width: number, height: number): Rect =>
  rect(x - width / 2, y - height / 2, width, height)

export const inset = ({ x, y, width, height }: Rect, across: number, down = across): Rect =>
  rect(x + across, y + down, width - 2 * across, height - 2 * down)

export const holds = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height

/** Cuts an area into columns whose widths are in the ratio of `shares`. */
export function columns(area: Rect, shares: readonly number[], gap: number): Rect[] {
  const each = (area.width - gap * (shares.length - 1)) / shares.reduce((sum, share) => sum + share, 0)
  let x = area.x
  return shares.map((share) => {
    const column = rect(x, area.y, share * each, area.height)
    x += column.width + gap
    return column
  })
}

const transposed = ({ x, y, width, height }: Rect): Rect => rect(y, x, height, width)

export const rows = (area: Rect, shares: readonly number[], gap: number): Rect[] =>
  columns(transposed(area), shares, gap).map(transposed)

/** The distance from one card to the next, so that `count` of them fit in `room`. */
export const stepToFit = (count: number, room: number, card: number, most: number): number =>
  count < 2 ? most : Math.max(0, Math.min(most, (room - card) / (count - 1)))

/** Where a card lies, and the part of it that no neighbour covers. */
export interface Spot {
  rect: Rect
  showing: Rect
}
