import { z } from 'zod'
import { BOT_NAMES } from '../game/bots'
import type { CardSet } from '../game/card-set'
import type { Frame } from '../game/frame'
import { MAX_NOTE_CHARACTERS, notePlaceSchema } from '../record/notes'
import type { Question } from '../game/question'
import { answerMoveSchema } from '../record/author-questions'
import { MARKS, shapeSchema } from '../record/record'
import { MAX_PLAYERS } from '../game/seats'
import { gameIdSchema, viewerSchema } from './games'
import { route } from './route'

export const MAX_NAME_CHARACTERS = 200

const game = z.object({ id: gameIdSchema })
const branch = game.extend({ node: z.int() })
const name = z.string().max(MAX_NAME_CHARACTERS)
const words = z.string().max(MAX_NOTE_CHARACTERS)

/** A question on some line of a game, for the eyes of the seat that is asked. */
export interface Asked {
  question: Question
  frame: Frame
  /** The index of the last moment before it. */
  at: number
  /** Set for a play from a hand that the record does not know. */
  unknownHand?: { cards: CardSet; possible: { name: string; key: string }[] }
}

export const studyRoutes = {
  'study.note': route(
    game.extend({
      place: notePlaceSchema,
      change: z.object({
        words: z.object({ was: z.string(), text: words }).optional(),
        mark: z.enum(MARKS).nullable().optional(),
        bookmark: z.boolean().optional(),
        shape: shapeSchema.nullable().optional(),
      }),
      /** Changes in a row with the same run are undone together. */
      run: name.optional(),
    }),
  ).returns(),
  /** Only the fields that are sent change. `names` are by seat, with null for one that stays. */
  'study.details': route(
    game.extend({
      title: name.optional(),
      date: name.optional(),
      tags: z.array(name).max(100).optional(),
      names: z.array(name.nullable()).max(MAX_PLAYERS).optional(),
    }),
  ).returns(),
  'study.undo': route(game).returns(),
  'study.redo': route(game).returns(),

  /** Null where nobody is asked, and at the end of the real game. A game in play shows no hand but the viewer's. */
  'study.ask': route(game.extend({ after: z.int(), viewer: viewerSchema })).returns<Asked | null>(),
  /** Plays on from a node as a branch, with a move, bots or both. Gives the nodes of the moves played. */
  'study.play': route(
    game.extend({
      after: z.int(),
      move: answerMoveSchema.optional(),
      bots: z
        .object({ name: z.enum(BOT_NAMES), until: z.enum(['move', 'round', 'game']), except: z.int().optional() })
        .optional(),
    }),
  ).returns<{ nodes: number[] }>(),
  'study.nameBranch': route(branch.extend({ name })).returns(),
  'study.promoteBranch': route(branch).returns(),
  'study.deleteBranch': route(branch).returns(),
}
