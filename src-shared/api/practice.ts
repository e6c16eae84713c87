import { z } from 'zod'
import { CLAUSE_IDS } from '../game/clauses'
import { moveSchema } from '../game/moves'
import { TIP_IDS } from '../words/strategy'
import { setupSchema, type Asking, type Lobby, type PracticeHint, type PracticeView } from './practice-view'
import { gameIdSchema } from './games'
import { route } from './route'

const game = z.object({ id: gameIdSchema })
/** Where the game has moved on from `at`, a move is not made, and the reply is the whole game as it stands. */
const place = game.extend({ at: z.int() })
/** Fixes the shuffle and the bots. */
const seed = z.int().min(0).optional()

export const practiceRoutes = {
  'practice.lobby': route(z.object({})).returns<Lobby>(),
  'practice.start': route(z.object({ setup: setupSchema, seed })).returns<{ id: string }>(),
  /** An open-handed game against the easy bot, with the coach on. */
  'practice.first': route(z.object({ seed })).returns<{ id: string }>(),
  /** The same seats: with the same cards and leader, or with a new shuffle and the next leader. */
  'practice.rematch': route(game.extend({ sameDeal: z.boolean() })).returns<{ id: string }>(),
  /** Stops offering a game to go on with. It stays in the library. */
  'practice.shelve': route(game).returns(),

  'practice.view': route(game).returns<PracticeView>(),
  /** The question of a seat that now has the device. */
  'practice.uncover': route(place).returns<Asking>(),
  'practice.answer': route(place.extend({ move: moveSchema })).returns<PracticeView>(),
  /** Has the bot whose turn it is make its move. */
  'practice.advance': route(place).returns<PracticeView>(),
  /** Goes back to the last choice that a person made. */
  'practice.takeBack': route(game).returns<PracticeView>(),
  'practice.hint': route(place).returns<PracticeHint>(),

  'practice.coach': route(z.object({ on: z.boolean() })).returns(),
  /** Notes that the coach has explained these clauses to the learner at the screen. */
  'practice.coached': route(z.object({ clauses: z.array(z.enum(CLAUSE_IDS)).max(CLAUSE_IDS.length) })).returns(),
  /** Notes that the coach has given this tip to the learner at the screen. */
  'practice.tipped': route(z.object({ tip: z.enum(TIP_IDS) })).returns(),
  /** Has the coach explain every rule to this learner again. */
  'practice.coachAgain': route(z.object({})).returns(),
}
