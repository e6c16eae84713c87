import { expect, test, vi } from 'vitest'
import { placeOn } from './bounds'

vi.mock('electron', () => ({}))

const area = (x, y, width, height) => ({ x, y, width, height })
const laptop = area(0, 0, 1366, 728)
const monitor = area(-1920, 0, 1920, 1080)

test.each([
  ['stays where it was', [laptop, monitor], area(-1500, 50, 1280, 900), area(-1500, 50, 1280, 900)],
  ['comes back from a display that has gone', [laptop], area(-1500, 50, 1280, 900), area(43, 0, 1280, 728)],
  ['is pulled in from an edge', [laptop], area(1300, -40, 900, 600), area(466, 0, 900, 600)],
  ['goes to the display that has most of it', [laptop, monitor], area(-800, 0, 900, 600), area(-900, 0, 900, 600)],
  ['is never too small to use', [laptop], area(10, 10, 1, 1), area(10, 10, 360, 540)],
])('the window %s', (_, displays, old, placed) => expect(placeOn(displays, old)).toEqual(placed))
