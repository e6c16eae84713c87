import type { ClauseId } from './clauses'
import type { Frame } from './frame'
import type { Player } from './seats'
import type { Text } from './text'
import type { Moment } from './timeline'

/** A prepared position, played out for the table to show. */
export interface Scene {
  players: Player[]
  /** The table before the first moment. */
  opening: Frame
  moments: Moment[]
  /** Whether the numbers on the cards are our stand-ins. */
  standIns: boolean
  /** Set where the scene could not make its point with the store's cards or options, and says what it shows instead. */
  notice?: Text
}

export interface Example extends Scene {
  clause: ClauseId
  /** The index of the moment at which the clause decides. */
  point: number
}
