import { z } from 'zod'
import type { Insights } from '../record/habits'
import { gameIdSchema } from './games'
import { querySchema } from './library'
import { route } from './route'

/** Habits change, so only the latest games count. */
export const MOST_HABIT_GAMES = 100

/** The games that match, which `player` played in. */
const whose = z.object({ query: querySchema.required({ player: true }) })

export interface HabitsView {
  /** Over the games that have been reviewed so far. */
  insights: Insights
  /** The games that have yet to be. */
  waiting: number
  /** Older games, past the most that count. */
  older: number
}

export const habitsRoutes = {
  'habits.get': route(whose).returns<HabitsView>(),
  /** Reviews the games that are waiting, the latest first. Cancel the call to pause: what is done is kept. */
  'habits.review': route(whose).returns(),
  /** The index of the moment just before a node of the main line. */
  'habits.place': route(z.object({ id: gameIdSchema, node: z.int() })).returns<{ at: number }>(),
}

export interface HabitsEvents {
  /** One more game has been reviewed. */
  'habits.progress': null
}
