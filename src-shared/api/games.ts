import { z } from 'zod'
import type { Species } from '../game/cards'
import type { Options } from '../game/options'
import type { Outline } from '../record/outline'
import type { ProblemData } from '../text/problem'
import { MAX_FILE_BYTES, type Note } from '../record/record'
import { MAX_PLAYERS, type Player, type Viewer } from '../game/seats'
import type { Text } from '../text/text'
import type { Timeline } from '../game/timeline'
import { route } from './route'

/** A file's name within the library. It can never be a path. */
export const gameIdSchema = z
  .string()
  .max(255)
  .regex(/^[^/\\\0]+\.jbrunch$/i)

export const viewerSchema = z.union([z.int().min(0).lt(MAX_PLAYERS), z.enum(['all', 'public'])])

export const uploadSchema = z.object({
  name: z.string().max(1000),
  base64: z.string().max(Math.ceil(MAX_FILE_BYTES / 3) * 4),
})

export interface GameSummary {
  id: string
  title?: Text
  date?: string
  players: Player[]
  rounds: number
  finished: boolean
  points: number[]
  winners: number[]
}

export interface Sample extends GameSummary {
  title: Text
  about: Text
  stars: Species[]
}

/** A game as one viewer may see it. The record itself never leaves the main process. */
export interface GameView extends Pick<GameSummary, 'id' | 'title' | 'date' | 'players'> {
  viewer: Viewer
  /** It is an unfinished practice game. */
  resumable: boolean
  options: Options
  standIns: boolean
  tags: string[]
  timeline: Timeline
  /** Changes whenever the timeline does. */
  digest: string
  outline: Outline
  notes: Note[]
  canUndo: boolean
  canRedo: boolean
  /** Why the latest edits are not on disk yet. */
  unsaved?: ProblemData
}

export interface Opened {
  id: string
  warnings: ProblemData[]
  /** It has questions, which the viewer would give away. */
  isLesson?: true
}

/** With no `viewer` all hands show, except that an unfinished practice game keeps its secrets. */
const lineSchema = z.object({ id: gameIdSchema, viewer: viewerSchema.optional(), through: z.int().optional() })

export const gameRoutes = {
  'games.samples': route(z.object({})).returns<Sample[]>(),
  /** The latest games of the library, and the files among them that could not be read. */
  'games.recent': route(z.object({})).returns<{
    games: (GameSummary & { resumable: boolean })[]
    problems: ProblemData[]
  }>(),
  /** The line `through` a node, by default the main one. */
  'games.view': route(lineSchema).returns<GameView>(),
  /** As `games.view`, but without the timeline if that still has the `digest`. */
  'games.refresh': route(lineSchema.extend({ digest: z.string().max(100).optional() })).returns<
    Omit<GameView, 'timeline'> & { timeline?: Timeline }
  >(),
  /** Takes in a dropped file. A window sends its bytes, and never names a path. */
  'games.upload': route(uploadSchema).returns<Opened>(),
  /** Shows the host's file picker. Each game picked arrives as a `games.opened` event. */
  'games.pick': route(z.object({})).returns(),
}

export interface GameEvents {
  'games.opened': Opened
  'games.changed': { id: string }
  'library.changed': null
  /** The library's folder has gone, or with null is back. */
  'library.missing': ProblemData | null
}
