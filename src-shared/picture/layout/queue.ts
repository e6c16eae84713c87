import { CHIP } from '../art/queue'
import { rect, type Rect } from '../geometry'

export interface QueueLayout {
  /** The sign that names the round. */
  sign: Rect
  plank: Rect
  /** The width kept for the queue's title: none where the animals need it. */
  title: number
  chips: Rect[]
}

export const QUEUE_HEIGHT = 40
const TITLE = 112
const STEP = 1.06

export function queueLayout(strip: Rect, count: number, unit: number): QueueLayout {
  const sign = rect(strip.x, strip.y + 4 * unit, 92 * unit, strip.height - 8 * unit)
  const [left, padding] = [sign.x + sign.width + 8 * unit, 6 * unit]
  const room = strip.x + strip.width - left - 2 * padding
  const title = room - TITLE * unit >= count * CHIP.width * unit * STEP * 0.85 ? TITLE * unit : 0
  const width = Math.min(CHIP.width * unit, (room - title) / (count * STEP))
  const height = (width * CHIP.height) / CHIP.width
  const plank = rect(left, strip.y, title + count * width * STEP + 2 * padding, strip.height)
  const chips = Array.from({ length: count }, (_, i) =>
    rect(left + padding + title + i * width * STEP, strip.y + (strip.height - height) / 2, width, height),
  )
  return { sign, plank, title, chips }
}
