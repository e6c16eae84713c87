import type { Frame } from '../../game/frame'
import type { Animal, Step } from '../../game/steps'
import type { CardSpot } from './card-spot'
import { around, cardAt, centreOf, cutLeft, cutRight, inset, rect, TALL, type Rect } from '../geometry'
import type { Member } from './line-up'
import { pack, snapped, spotAt, type Spot } from './pack'
import { memberSpot } from './queue'
import type { TableShape } from './shape'

/** The sunlit patch at the head of the queue. It reads from left to right: who, does what, to what. */
export interface StageLayout {
  ground: Rect
  /** The actor's seat. */
  seat?: number
  deed?: Rect
  /** Right of the deed. */
  object?: Rect
  /** Likenesses of the animals that are acted on where they stand. */
  portraits: (Spot & { animal: Animal })[]
}

export function stageLayout(ground: Rect, actors: Member[], frame: Frame, step: Step | undefined, shape: TableShape) {
  const stage: StageLayout = { ground, portraits: [] }
  if (actors.length === 0) return { stage, cards: [] }
  const { upright, touch } = shape
  const foot = shape.tag + (upright ? 2 : 5)
  const inner = upright ? inset(ground, 5, 4) : inset(ground, 11, 8)
  const width = snapped(Math.min((inner.height - foot) / TALL, inner.width * 0.37))
  const area = around(
    centreOf(inner),
    Math.min(inner.width, width * (actors.length + (step?.gain?.cards.length ?? 1) > 2 ? 3.3 : 2.3) + 50),
    inner.height,
  )
  const top = centreOf(area).y - (width * TALL + foot) / 2
  const partner = snapped(Math.max(touch, width * 0.55))
  const spots = [
    spotAt(cardAt(area.x, top, width), foot, touch),
    spotAt(cardAt(area.x + width + 5, top + (width - partner) * TALL, partner), foot, touch),
  ]
  const [, rest] = cutLeft(area, actors.length > 1 ? width + 5 + partner : width, 3)
  const [deed, right] = cutLeft(rest, upright ? 32 : 44, 1)
  const [object] = cutRight(right, -5)

  const meal = step?.gain?.cards ?? []
  const others = meal.length > 0 ? [] : (step?.targets ?? [])
  const count = meal.length + others.length
  const { spots: objects } = pack(object, [count], shape, { most: width * 0.95, foot: () => (count > 2 ? 0 : foot) })
  const meals = meal.map((card, i): CardSpot => {
    const prey = step?.targets?.find((target) => target.card.key === card.key)
    const laid = prey && frame.seats[prey.seat][prey.side]
    return { ...objects[i], id: card.key, zone: 'food', card, seat: actors[0].seat, laid, role: 'meal' }
  })
  return {
    stage: {
      ground,
      seat: actors[0].seat,
      deed: rect(deed.x, top + (width * TALL) / 2 - deed.width, deed.width, deed.width * 1.5),
      object: right,
      portraits: others.map((animal, i) => ({ ...objects[i], animal })),
    },
    cards: [...actors.map((member, i) => memberSpot(member, spots[i], 'actor')), ...meals],
  }
}
