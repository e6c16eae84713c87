import { z } from 'zod'
import { cardSetSchema, STAND_INS } from './card-set'
import { PLANT_KINDS } from './cards'
import { CLAUSE_IDS } from './clauses'
import { DEFAULT_OPTIONS, optionsSchema } from './options'
import { COLOURS, MAX_PLAYERS, MIN_PLAYERS, SIDES } from './seats'

// Every object is loose, so that fields from other programs and later versions survive a save.

export const FORMAT = 'jungle-brunch'
export const FORMAT_VERSION = 1
export const MAX_FILE_BYTES = 20 * 1024 * 1024
export const MAX_NODES = 20_000
export const LAST_ROUND = 9
export const HAND_SIZE = 6

/** The parent of a game's first node. It stands for the set-up, and is not stored. */
export const ROOT = 0

const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1)
const nodeId = z.int().min(ROOT)
const cardName = z.string().max(40)
const cardNames = z.array(cardName).max(200)
const place = z.looseObject({ seat, side: z.enum(SIDES) })
const bySeat = <T extends z.ZodType>(item: T) => z.array(item).min(MIN_PLAYERS).max(MAX_PLAYERS)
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
  /** Skips to a remembered round. `points` are the scores before it, where those are known. */
  move('gap', { round: z.int().min(1).max(LAST_ROUND), leader: seat, points: bySeat(z.int().min(0)).optional() }),
  /** Follows a round that the table got wrong: who really got what, and who led next. */
  move('misplay', { food: bySeat(cardNames), leader: seat }),
  /** Ends the game with the final scores as people remember them. */
  move('result', { points: bySeat(z.int().min(0)) }),
])
export type Move = z.infer<typeof moveSchema>
export type MoveOf<Kind extends Move['kind']> = Extract<Move, { kind: Kind }>
export type ChoiceMove = MoveOf<'bat' | 'plant' | 'warthog' | 'scavenge'>

export const isChoice = (move: Move): move is ChoiceMove => 'by' in move

const nodeFields = {
  id: z.int().min(ROOT + 1),
  parent: nodeId,
  /** The name of the branch that starts here. */
  name: z.string().optional(),
  /** Set where the app dealt cards that the real game never showed. */
  dealt: z.boolean().optional(),
}
export type GameNode = Move & z.infer<z.ZodObject<typeof nodeFields>>

const [firstKind, ...otherKinds] = moveSchema.options.map((option) => z.looseObject({ ...nodeFields, ...option.shape }))
const nodeSchema = z.discriminatedUnion('kind', [firstKind, ...otherKinds]) as z.ZodType<GameNode>

/**
 * Steps are derived, so a note holds on to a node, the step's main clause and the acting card.
 * `nth` tells apart steps that share all three.
 */
export const anchorSchema = z.looseObject({
  node: nodeId,
  clause: z.enum(CLAUSE_IDS).optional(),
  by: place.optional(),
  nth: z.int().min(1).optional(),
})
export type Anchor = z.infer<typeof anchorSchema>

export const MARKS = ['!!', '!', '!?', '?!', '?', '??'] as const
export type Mark = (typeof MARKS)[number]

/** A ring round the card with the key `from`, or an arrow from it to `to`. */
export const shapeSchema = z.looseObject({ from: z.string().max(40), to: z.string().max(40).optional() })
export type Shape = z.infer<typeof shapeSchema>

export const noteSchema = z.looseObject({
  /** A round's note is anchored to the refill that opens the round, and the game's to the root. */
  scope: z.enum(['game', 'round', 'step']),
  at: anchorSchema,
  text: z.string().optional(),
  mark: z.enum(MARKS).optional(),
  bookmark: z.boolean().optional(),
  shapes: z.array(shapeSchema).optional(),
})
export type Note = z.infer<typeof noteSchema>

export const recordSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  title: z.string().optional(),
  /** YYYY-MM-DD, or as typed where it could not be read. */
  date: z.string().optional(),
  tags: z.array(z.string()).optional(),
  players: bySeat(z.looseObject({ colour: z.enum(COLOURS), name: z.string().optional(), bot: z.string().optional() })),
  leader: seat,
  options: optionsSchema,
  cards: cardSetSchema,
  /** The shuffled decks of a game in progress, top card first, dealt cards included. */
  deal: z.looseObject({ decks: bySeat(cardNames), plants: cardNames }).optional(),
  /** Ids are permanent: the next one is never lower than any that was used. */
  nextId: z.int().min(ROOT + 1),
  /** The tree, flat. A parent comes before its children, and the first of these is the main line. */
  nodes: z.array(nodeSchema).max(MAX_NODES),
  notes: z.array(noteSchema),
})

/** What happened in one game. Never changed in place: an edit makes a new record. */
export type GameRecord = z.infer<typeof recordSchema>

export function newRecord(start: Pick<GameRecord, 'players'> & Partial<GameRecord>): GameRecord {
  const { title, date, players, leader = 0, options = DEFAULT_OPTIONS, cards = STAND_INS, ...rest } = start
  const heading = { ...(title ? { title } : {}), ...(date ? { date } : {}) }
  const tree = { nextId: ROOT + 1, nodes: [], notes: [] }
  return { format: FORMAT, version: FORMAT_VERSION, ...heading, players, leader, options, cards, ...tree, ...rest }
}
