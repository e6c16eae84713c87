/** Stands for a card that was laid, but is not known. */
export const UNKNOWN = '?'

/** What is known of one seat's cards, by name. */
export interface SeatCards {
  up?: string
  down?: string
  /** The hand after this round's draw, so with the cards laid: all six, some or none. */
  hand?: string[]
  /** Cards played in earlier rounds. Those that are not listed are unknown. */
  spent?: string[]
  /** Food cards won in earlier rounds. They break a tie, and their plants have left the deck. */
  food?: string[]
}

/** A round up to its reveal, with all that a game needs to go on from there. Game text is its notation. */
export interface Position {
  /** 1 by default. */
  round?: number
  /** Seat 0 by default. */
  leader?: number
  /** By seat, the scores before this round. */
  points?: number[]
  plants: string[]
  seats: SeatCards[]
}
