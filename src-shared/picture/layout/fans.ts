import { around, cardAt, centreOf, stepToFit, TALL, type Rect, type Spot } from '../geometry'
import type { HandStyle } from './seat'

/** How much of a card shows, at least, in a full hand. */
const SHOWING: Record<HandStyle, number> = { none: 1, backs: 0.08, open: 0.72, focus: 1.04 }

export function handSpots(area: Rect, count: number, style: HandStyle): Spot[] {
  const gaps = Math.max(count, 6) - 1
  const width = Math.min(area.height / TALL, area.width / (1 + gaps * SHOWING[style]))
  const step = stepToFit(count, area.width, width, width * (style === 'backs' ? 0.6 : 1.07))
  const first = around(centreOf(area), width + step * (count - 1), width * TALL)
  return Array.from({ length: count }, (_, i) => {
    const card = cardAt(first.x + i * step, first.y, width)
    return { rect: card, showing: i < count - 1 ? { ...card, width: Math.min(width, step) } : card }
  })
}

/** The newest card lies on top. A tall pile fans downwards, and a wide one sideways. */
export function foodSpots(area: Rect, count: number): Spot[] {
  const width = Math.min(area.width, area.height / TALL)
  const sideways = area.width > area.height
  const step = sideways
    ? stepToFit(count, area.width, width, width * 1.05)
    : stepToFit(count, area.height, width * TALL, width * 0.42)
  return Array.from({ length: count }, (_, i) => {
    const card = sideways ? cardAt(area.x + i * step, area.y, width) : cardAt(area.x, area.y + i * step, width)
    const strip = sideways ? { width: Math.min(width, step) } : { height: step }
    return { rect: card, showing: i < count - 1 ? { ...card, ...strip } : card }
  })
}
