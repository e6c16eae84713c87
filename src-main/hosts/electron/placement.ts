export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export const SMALLEST = { width: 800, height: 540 }

const shared = (a: Area, b: Area): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value))

/** The window's old place, moved wholly onto the display that has most of it, or to the middle of the first. */
export function placeOn(displays: readonly Area[], old: Area): Area {
  const room = displays.reduce((best, other) => (shared(other, old) > shared(best, old) ? other : best))
  const width = clamp(old.width, SMALLEST.width, room.width)
  const height = clamp(old.height, SMALLEST.height, room.height)
  const along = (start: number, roomStart: number, spare: number) =>
    shared(room, old) > 0 ? clamp(start, roomStart, roomStart + spare) : roomStart + Math.round(spare / 2)
  return { x: along(old.x, room.x, room.width - width), y: along(old.y, room.y, room.height - height), width, height }
}
