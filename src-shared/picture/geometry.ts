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

/** Cuts `width` off the left of an area, and gives both parts. */
export const cutLeft = (area: Rect, width: number, gap = 0): [Rect, Rect] => [
  { ...area, width },
  { ...area, x: area.x + width + gap, width: area.width - width - gap },
]

export const cutRight = (area: Rect, width: number, gap = 0): [Rect, Rect] =>
  cutLeft(area, area.width - width - gap, gap)

export function cutTop(area: Rect, height: number, gap = 0): [Rect, Rect] {
  const [top, rest] = cutLeft(transposed(area), height, gap)
  return [transposed(top), transposed(rest)]
}

export const cutBottom = (area: Rect, height: number, gap = 0): [Rect, Rect] =>
  cutTop(area, area.height - height - gap, gap)

export const scaled = ({ x, y, width, height }: Rect, by: number): Rect => rect(x * by, y * by, width * by, height * by)

/** The largest rectangle in the middle of an area that is `ratio` times as wide as it is high. */
export function fitted(area: Rect, ratio: number, widest = Infinity): Rect {
  const width = Math.min(area.width, area.height * ratio, widest)
  return around(centreOf(area), width, width / ratio)
}
