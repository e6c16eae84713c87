import { z } from 'zod'
import type { TipId } from '../words/strategy'
import { BOT_NAMES, type BotName } from '../game/bots'
import type { ClauseId } from '../game/clauses'
import type { Frame } from '../game/frame'
import { MAX_LEARNER_NAME } from '../settings/learner'
import { optionsSchema, type Options } from '../game/options'
import type { ProblemData } from '../text/problem'
import type { Question } from '../game/question'
import { COLOURS, MAX_PLAYERS, MIN_PLAYERS, type Player, type Viewer } from '../game/seats'
import type { Text } from '../text/text'
import type { Moment } from '../game/timeline'

export const MAX_PLAYER_NAME = MAX_LEARNER_NAME

const seatSchema = z.object({
  colour: z.enum(COLOURS),
  // Counted in UTF-16 units, of which one character may take two.
  name: z
    .string()
    .max(MAX_PLAYER_NAME * 2)
    .optional(),
  bot: z.enum(BOT_NAMES).optional(),
})

export const setupSchema = z
  .object({
    players: z.array(seatSchema).min(MIN_PLAYERS).max(MAX_PLAYERS),
    /** Drawn by lot where it is left out. */
    leader: z.int().min(0).optional(),
    options: optionsSchema,
    /** Everybody's cards are shown. The bots do not look. */
    openHands: z.boolean(),
  })
  .refine(({ players }) => new Set(players.map(({ colour }) => colour)).size === players.length, 'a colour is repeated')
  .refine(({ players, leader = 0 }) => leader < players.length, 'the leader has no seat')
export type Setup = z.infer<typeof setupSchema>

export type Contestant = Player & { bot?: BotName }

export const peopleOf = (players: readonly { bot?: string }[]): number[] =>
  players.flatMap(({ bot }, seat) => (bot ? [] : [seat]))

/** A question, with the table as the seat that is asked may see it. */
export interface Asking {
  question: Question
  frame: Frame
}

/** A practice game, as everybody at the screen may see it. */
export interface PracticeView {
  id: string
  players: Contestant[]
  options: Options
  standIns: boolean
  viewer: Viewer
  /** The last node played. A request names it, so that an answer never lands on another question. */
  at: number
  /** The moments from the index `from` on. The window has the earlier ones already. */
  from: number
  moments: Moment[]
  /** Who moves next. A `covered` seat has to be given the device before it is shown its hand. */
  turn?: { seat: number; by: 'bot' | 'person' | 'covered' }
  asking?: Asking
  canTakeBack: boolean
  /** Taking back would turn face down again cards that the people who share the screen have seen. */
  takeBackHides: boolean
  /** `tips` are those that the learner has yet to be given. */
  coach: { on: boolean; covered: ClauseId[]; tips: TipId[] }
  /** Why the latest moves are not on disk yet. */
  unsaved?: ProblemData
}

export interface PracticeHint {
  keys: string[]
  advice: Text
  why: { text: Text; clause: ClauseId }[]
}

export interface UnfinishedGame {
  id: string
  date?: string
  players: Contestant[]
  round: number
  points: number[]
}

export interface Lobby {
  /** The last game's seats, with the store's options. */
  setup: Setup
  coach: boolean
  /** The latest first. */
  unfinished: UnfinishedGame[]
}
