import type { Size } from '../geometry'

/** A table is laid out in units. One unit is one pixel in the smallest box of its shape, and grows with the box. */
export interface TableShape {
  upright: boolean
  smallest: Size
  /** The least width and height that answers to a finger. */
  touch: number
  /** The narrowest animal card that has room for its diet, name and meat. */
  fullCard: number
  /** The narrowest card whose number can still be read. */
  leastCard: number
  /** The height of the label under a card. */
  tag: number
  gap: number
}

export const WIDE: TableShape = {
  upright: false,
  smallest: { width: 900, height: 470 },
  touch: 0,
  fullCard: 72,
  leastCard: 39,
  tag: 24,
  gap: 6,
}

export const UPRIGHT: TableShape = {
  upright: true,
  smallest: { width: 360, height: 400 },
  touch: 44,
  fullCard: 50,
  leastCard: 28,
  tag: 16,
  gap: 3,
}

export function shapeOf({ width, height }: Size): { shape: TableShape; unit: number } {
  const shape = width > height * 1.25 ? WIDE : UPRIGHT
  return { shape, unit: Math.min(width / shape.smallest.width, height / shape.smallest.height) }
}
