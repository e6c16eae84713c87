import { z } from 'zod'
import { PLANT_KINDS } from './cards'
import { MAX_PLAYERS, MIN_PLAYERS, SIDES } from './seats'

export const LAST_ROUND = 9
export const HAND_SIZE = 6

export const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1)
const cardName = z.string().max(40)
export const cardNames = z.array(cardName).max(200)
export const place = z.looseObject({ seat, side: z.enum(SIDES) })
export const bySeat = <T extends z.ZodType>(item: T) => z.array(item).min(MIN_PLAYERS).max(MAX_PLAYERS)
const move = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape })

export const moveSchema = z.discriminatedUnion('kind', [
  /** The plants newly turned; after a gap, all on the table. `exhausted` ends the game by `end.plants`. */
  move('refill', { plants: cardNames, exhausted: z.boolean().optional() }),
  /** The cards known to be in each hand after drawing: all six, some or none. */
  move('draw', { hands: bySeat(z.array(cardName).max(HAND_SIZE)) }),
  move('play', { seat, up: cardName, down: cardName }),
  // A choice is recorded only where there was more than one legal answer. `by` is the card that acts.
  move('bat', { by: place, target: place }),
  move('plant', { by: place, plant: cardName }),
  move('warthog', { by: place, plantKind: z.enum(PLANT_KINDS) }),
  move('scavenge', { by: place, target: place }),
  move('hunt', { by: place, target: place }),
  /** The card declines to land or to eat, where the options allow that. */
  move('pass', { by: place }),
  /** Skips to a remembered round, or starts from a position. The lists are what is known of the rounds before it. */
  move('gap', {
    round: z.int().min(1).max(LAST_ROUND),
    leader: seat,
    points: bySeat(z.int()).optional(),
    spent: bySeat(cardNames).optional(),
    food: bySeat(cardNames).optional(),
  }),
  /** Follows a round that the table got wrong: who really got what, and who led next. */
  move('misplay', { food: bySeat(cardNames), leader: seat }),
  /** Ends the game with the final scores as people remember them. */
  move('result', { points: bySeat(z.int()) }),
])
export type Move = z.infer<typeof moveSchema>
export type MoveOf<Kind extends Move['kind']> = Extract<Move, { kind: Kind }>
export type ChoiceMove = MoveOf<'bat' | 'plant' | 'warthog' | 'scavenge' | 'hunt' | 'pass'>

export const isChoice = (move: Move): move is ChoiceMove => 'by' in move
