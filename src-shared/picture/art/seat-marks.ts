import type { Colour } from '../../game/seats'
import { box, disc, group, star, type Mark, type Paint } from './drawing'
import { SEAT_COLOURS } from './palette'

export const SEAT_SHAPES = {
  red: 'heart',
  yellow: 'star',
  green: 'triangle',
  blue: 'circle',
  purple: 'square',
} as const

const OUTLINES: Record<(typeof SEAT_SHAPES)[Colour], (paint: Paint) => Mark> = {
  heart: (paint) => ({ path: 'M0 9C-15-1-8-13 0-5C8-13 15-1 0 9Z', ...paint }),
  star: (paint) => star(0, 0.8, 10, 5, 5, paint),
  triangle: (paint) => ({ path: 'M0-8.5L9.2 7.5H-9.2Z', ...paint }),
  circle: (paint) => disc(0, 0, 8.4, paint),
  square: (paint) => box(-7.5, -7.5, 15, 15, 1.5, paint),
}

/** The shape that tells a seat apart without its colour, centred on x and y. */
export function seatMark(colour: Colour, x: number, y: number, size: number, fill?: string): Mark {
  const { main, dark } = SEAT_COLOURS[colour]
  const paint = { fill: fill ?? main, stroke: fill ?? dark, strokeWidth: 1.4 }
  return group({ x, y, scale: size / 21 }, [OUTLINES[SEAT_SHAPES[colour]](paint)])
}
