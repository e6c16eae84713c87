import { z } from 'zod'
import { cardSetSchema, STAND_INS } from '../game/card-set'
import { CLAUSE_IDS } from '../game/clauses'
import { DEFAULT_OPTIONS, optionsSchema } from '../game/options'
import { COLOURS, playerWords, type Player } from '../game/seats'
import { bySeat, cardNames, moveSchema, place, seat, type Move } from '../game/moves'
import { listOf, say, type Text } from '../text/text'
import { Problem } from '../text/problem'
import { versionNeeded } from './versions'

// Every object is loose, so that fields from other programs and later versions survive a save.

export const FORMAT = 'jungle-brunch'
/** The latest that this app reads. A file is written in the earliest that will do: see `versionNeeded`. */
export const FORMAT_VERSION = 2
export const MAX_FILE_BYTES = 20 * 1024 * 1024
export const MAX_NODES = 20_000

/** The parent of a game's first node. It stands for the set-up, and is not stored. */
export const ROOT = 0
const nodeId = z.int().min(ROOT)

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
  version: z.literal([1, FORMAT_VERSION]),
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
  const record: GameRecord = {
    format: FORMAT,
    version: 1,
    ...heading,
    players,
    leader,
    options,
    cards,
    ...tree,
    ...rest,
  }
  return { ...record, version: versionNeeded(record) }
}

/** A game without a title goes by its players. */
export const gameTitle = ({ title, players }: { title?: Text; players: readonly Player[] }): Text =>
  title ?? listOf(players.map(playerWords))

export function tooLarge(limit: number = MAX_FILE_BYTES): Problem {
  const megabytes = limit / 2 ** 20
  return new Problem('too-large', say(`larger than the limit of ${megabytes} MB`, `超過 ${megabytes} MB 的大小上限`))
}
