import type { AnimalFace } from '../game/cards'
import type { Place } from '../game/seats'
import type { Decision, Option } from './review'

// What the analysis board and `analyse` say of one decision.

/** As in a review, `error` is that of the loss. */
export interface RankedOption extends Option {
  /** The standard error of `chance`. */
  chanceError: number
  /** It is worse than the best by as much as a review calls a fault. */
  isFaulty: boolean
}

/** What a card that the seat cannot see is likely to be, the likeliest first. */
export interface LikelyCards extends Place {
  cards: { name: string; card: AnimalFace; chance: number }[]
}

export interface Analysis extends Pick<Decision, 'round' | 'seat' | 'kind' | 'by'> {
  /** Every legal answer, the best first. */
  options: RankedOption[]
  /** False where the hand is not wholly known. Each play is then rated as if the seat held its two cards. */
  handKnown: boolean
  likely: LikelyCards[]
  samples: number
}
