import { columns, rows, type Rect } from '../geometry'

export interface Regions {
  /** Clockwise, from the seat at the bottom or bottom left. */
  seats: Rect[]
  clearing: Rect
}

const even = (count: number): number[] => Array<number>(count).fill(1)

/** Seats up the left side and down the right. */
function flanked(area: Rect, count: number, gap: number): Regions {
  const [left, clearing, right] = count === 1 ? columns(area, [1, 1.15], gap) : columns(area, [1, 1.1, 1], gap)
  const onLeft = Math.ceil(count / 2)
  const rightSeats = count > 1 ? rows(right, even(count - onLeft), gap) : []
  return { seats: [...rows(left, even(onLeft), gap).reverse(), ...rightSeats], clearing }
}

function landscape(area: Rect, count: number, focused: boolean, gap: number): Regions {
  if (focused || count === 3) {
    const [top, bottom] = rows(area, count > 3 ? [2, 1] : [1.6, 1], gap)
    const { seats, clearing } = flanked(top, count - 1, gap)
    return { seats: [bottom, ...seats], clearing }
  }
  if (count < 5) return flanked(area, count, gap)
  const [top, bottom] = rows(area, [1, 1], gap)
  const [topLeft, clearing, topRight] = columns(top, [1, 1.2, 1], gap)
  const [bottomLeft, middle, bottomRight] = columns(bottom, [1, 1.2, 1], gap)
  return { seats: [middle, bottomLeft, topLeft, topRight, bottomRight], clearing }
}

function portrait(area: Rect, count: number, focused: boolean, gap: number): Regions {
  const alone = focused || count !== 4
  const above = count === 2 ? 1 : 2
  const below = count - above - (alone ? 1 : 0)
  const shares = [1, 1.2, ...(below > 0 ? [1] : []), ...(alone ? [focused ? 1.35 : 1] : [])]
  const [top, clearing, ...lower] = rows(area, shares, gap)
  const flanks = below > 0 ? columns(lower[0], even(below), gap) : []
  const first = alone ? lower.slice(-1) : []
  return { seats: [...first, ...flanks.slice(0, 1), ...columns(top, even(above), gap), ...flanks.slice(1)], clearing }
}

/** Shares the table out. A focused seat has the whole bottom edge. */
export const regionsOf = (area: Rect, count: number, focused: boolean, gap: number): Regions =>
  (area.width > area.height * 1.1 ? landscape : portrait)(area, count, focused, gap)
