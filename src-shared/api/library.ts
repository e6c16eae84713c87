import { z } from 'zod'
import type { Species } from '../game/cards'
import { ENCODINGS } from '../text/encodings'
import { EVENT_IDS } from '../game/events'
import type { ProblemData } from '../text/problem'
import type { Text } from '../text/text'
import { gameIdSchema, uploadSchema, type GameSummary } from './games'
import { route } from './route'

export const PAGE_SIZE = 25
export const MAX_TAGS = 30
export const MAX_TAG_LENGTH = 60

const day = z.string().max(12)

/** A game must meet every part that is given. */
export const querySchema = z.object({
  /** Each word must be somewhere in the title, names, date, tags or notes. */
  words: z.string().max(500).optional(),
  /** The key of a `Facet`. */
  player: z.string().optional(),
  tag: z.string().optional(),
  from: day.optional(),
  to: day.optional(),
  happened: z.enum(EVENT_IDS).optional(),
})
export type Query = z.infer<typeof querySchema>

export interface ListedGame extends GameSummary {
  /** YYYY-MM-DD: the game's date, or else the day that its file was saved. */
  day: string
  tags: string[]
  /** An unfinished practice game. */
  resumable: boolean
  noteCount: number
  /** The part of a note that the query's words were found in. */
  quote?: string
}

export interface Facet {
  key: string
  name: Text
  games: number
}

export interface GamePage {
  games: ListedGame[]
  page: number
  matches: number
  total: number
  /** The first of the files that could not be read. */
  damaged: { id: string; problem: ProblemData }[]
  damagedCount: number
  /** How many files the index has yet to read. */
  unread: number
  players: Facet[]
  tags: Facet[]
}

export interface Earnings {
  played: number
  points: number
}

export interface PlayerRecord extends Facet {
  finished: number
  /** Shared wins included. */
  wins: number
  /** Of finished games. */
  meanPoints?: number
  bestPoints?: number
  animals: Record<Species, Earnings>
}

const ids = z.object({ ids: z.array(gameIdSchema).max(100_000) })

export const libraryRoutes = {
  'library.list': route(
    z.object({ query: querySchema, page: z.int().min(0).default(0), bin: z.boolean().default(false) }),
  ).returns<GamePage>(),
  /** Where in a game the query matches. */
  'library.place': route(z.object({ id: gameIdSchema, query: querySchema })).returns<{
    at?: number
    through?: number
  }>(),
  /** The records of those who played most in the games that match. */
  'library.players': route(z.object({ query: querySchema })).returns<PlayerRecord[]>(),
  /** Without an `encoding`, it is detected. */
  'library.import': route(uploadSchema.extend({ encoding: z.enum(ENCODINGS).optional() })).returns<{
    id: string
    duplicate: boolean
    warnings: ProblemData[]
  }>(),
  'library.tag': route(
    z.object({ id: gameIdSchema, tags: z.array(z.string().max(MAX_TAG_LENGTH)).max(MAX_TAGS) }),
  ).returns(),
  /** Moves games to the bin, and gives their ids there. */
  'library.delete': route(ids).returns<string[]>(),
  'library.restore': route(ids).returns(),
  'library.emptyBin': route(z.object({})).returns(),
  'library.rebuild': route(z.object({})).returns(),
  'library.folder': route(z.object({})).returns<{ path: string }>(),
  /** Shows the host's folder picker. With `bring`, the games move too. */
  'library.move': route(z.object({ bring: z.boolean() })).returns<{ path: string }>(),
}
