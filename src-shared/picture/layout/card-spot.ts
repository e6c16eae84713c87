import type { Card } from '../../game/cards'
import type { Laid } from '../../game/frame'
import type { Side } from '../../game/seats'
import type { Spot } from './pack'

export type Zone = 'hand' | 'laid' | 'plant' | 'food'

/** Where a card stands once the animals have lined up. The `meal` is what the `actor` has just eaten. */
export type Role = 'actor' | 'meal' | 'queued' | 'aside'

export interface CardSpot extends Spot {
  /** The card's key. What is left of an eaten animal, whose card is in a food pile, adds a prefix. */
  id: string
  zone: Zone
  card: Card
  seat?: number
  side?: Side
  laid?: Laid
  role?: Role
  /** Its turn comes next. */
  next?: boolean
  /** It lies in a pile, under this many others. */
  depth?: number
  /** Put away on its seat's strip, too small for a number. */
  tucked?: boolean
  /** How many twin plants share its place. */
  copies?: number
}

export const leftId = (key: string): string => `left:${key}`
