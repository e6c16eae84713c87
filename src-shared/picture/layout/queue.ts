import { leftId, type CardSpot, type Role } from './card-spot'
import { cardAt, centreOf, cutTop, inset, rect, TALL, type Rect } from '../geometry'
import type { LineUp, Member } from './line-up'
import { pack, snapped, spotAt, widthsUpTo, type Spot } from './pack'
import type { TableShape } from './shape'

export interface QueueLayout {
  /** A stretch of ground under each animal: path for those that queue, and shade for the others. */
  path: { area: Rect; shade: boolean }[]
  /** Says that the queue has run out. */
  ended?: Rect
  /** Between one animal and the one behind it: an arrow, or the link of a pair or of a cub and its adult. */
  joints: { area: Rect; linked: boolean }[]
  /** Stands over the animal that is next. Where there is no room, its tag says so. */
  flag?: Rect
}

const FLAG = 27
const JOINT = 14
const ASIDE = 0.74
const ASIDE_GAP = 7
const APART = 8

export const memberSpot = ({ card, seat, side, laid }: Member, spot: Spot, role: Role): CardSpot => ({
  ...spot,
  id: laid.fate === 'eaten' ? leftId(card.key) : card.key,
  zone: 'laid',
  card,
  seat,
  side,
  laid,
  role,
})

/** The queue heads for the stage on the left. The others gather on the right, smaller. */
function inOneRow(area: Rect, { queued, aside, longest }: LineUp, total: number, shape: TableShape): Spot[] {
  const [, row] = cutTop(inset(area, 9, 0), FLAG)
  const small = (width: number): number => Math.min(64, snapped(width * ASIDE + 3))
  const fits = (width: number): boolean =>
    longest * (width + JOINT) + (total - longest) * (small(width) + ASIDE_GAP) + APART <= row.width
  const widths = widthsUpTo(Math.min(124, (row.height - shape.tag - 5) / TALL))
  const width = widths.find(fits) ?? widths[widths.length - 1]
  const floor = centreOf(row).y + (width * TALL - shape.tag) / 2
  const standing = (x: number, across: number): Spot => spotAt(cardAt(x, floor - across * TALL, across), shape.tag)
  const step = small(width) + ASIDE_GAP
  return [
    ...queued.map((_, i) => standing(row.x + i * (width + JOINT), width)),
    ...aside.map((_, i) => standing(row.x + row.width + ASIDE_GAP - (aside.length - i) * step, small(width))),
  ]
}

export function queueLayout(area: Rect, lineUp: LineUp, total: number, shape: TableShape) {
  const { queued, aside, next } = lineUp
  const spots = shape.upright
    ? pack(area, [queued.length, aside.length], shape, { most: 72, foot: () => shape.tag }).spots
    : inOneRow(area, lineUp, total, shape)
  const cards = [...queued, ...aside].map((member, i): CardSpot => ({
    ...memberSpot(member, spots[i], i < queued.length ? 'queued' : 'aside'),
    next: next?.includes(member),
  }))
  const queue: QueueLayout = {
    path: cards.map(({ hit, role }) => ({
      area: shape.upright ? inset(hit, -4, -1) : inset(hit, role === 'queued' ? -JOINT + 3 : -ASIDE_GAP - 1, -5),
      shade: role === 'aside',
    })),
    joints: (shape.upright ? [] : queued.slice(1)).map(({ seat, card, laid }, i) => ({
      area: rect(spots[i].rect.x + spots[i].rect.width + 1, centreOf(spots[i].rect).y - 12, JOINT - 2, 24),
      linked: seat === queued[i].seat && (laid.paired || card.species === 'cub'),
    })),
  }
  const first = cards.find((spot) => spot.next)?.rect
  if (first && !shape.upright) queue.flag = rect(centreOf(first).x - 39, first.y - FLAG - 2, 78, FLAG + 1)
  const free = (cards.at(0)?.rect.x ?? Infinity) - area.x
  if (next?.length === 0 && free > 210 && !shape.upright) queue.ended = rect(area.x + 4, centreOf(area).y - 8, 190, 36)
  return { queue, cards }
}
