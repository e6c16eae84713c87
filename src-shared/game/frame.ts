import type { AnimalCard, FoodCard, HiddenCard, PlantCard } from './cards'
import type { Place } from './seats'
import type { Animal } from './steps'

/** `waiting` and `hungry` animals are on the table. The others have left it, and keep their place to be asked about. */
export type Fate = 'waiting' | 'hungry' | 'fed' | 'scared' | 'eaten'

export interface Laid {
  /** An `eaten` card is also in a food pile, under the same key. */
  card: AnimalCard | HiddenCard
  /** Not yet revealed. The viewer may still know the card. */
  faceDown: boolean
  /** Set only where a bat or a pair has changed it from the printed number. */
  strength?: number
  fate: Fate
  paired: boolean
  /** For a bat: the animal that it sits on. */
  landedOn?: Place
}

export interface SeatFrame {
  points: number
  /** In the order gained. */
  food: FoodCard[]
  hand: (AnimalCard | HiddenCard)[]
  deck: number
  up?: Laid
  down?: Laid
}

/** The whole table at one step, as one viewer may see it. */
export interface Frame {
  round: number
  leader: number
  /** Who holds the forage card. It lies in the middle otherwise. */
  forager?: number
  seats: SeatFrame[]
  /** By kind, then by points from low to high. */
  plants: PlantCard[]
  /** Unknown once the record has a gap. */
  plantDeck?: number
  /** Empty until it is built. */
  queue: Animal[]
  /** The index in `queue` of the animal whose turn it is. */
  feeding?: number
  /** The points leave out rounds that the record does not know. */
  partialScores?: boolean
  /** Those rounds may have cost points too. */
  mayBeLower?: boolean
  /** Set once the game is over. */
  winners?: number[]
}
