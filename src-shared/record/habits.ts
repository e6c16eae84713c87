import type { Player } from '../game/seats'
import type { Decision, Theme } from './review'

/** Each habit that can be found, with the review's theme that it belongs to. The ids are permanent. */
export const HABIT_THEMES = {
  'strong-prey-after-tiger': 'fed-a-tiger',
  'prey-after-tiger': 'fed-a-tiger',
  'prey-beside-own-tiger': 'fed-a-tiger',
  'prey-at-bait': 'took-the-bait',
  'prey-after-vulture': 'left-for-vulture',
  'strongest-after-snake': 'scared-by-snake',
  'strongest-beside-own-snake': 'scared-by-snake',
  'queues-behind': 'beaten-to-food',
  'grazes-on-nothing': 'nothing-to-eat',
  'passes-richest-plant': 'missed-food',
  'tiger-without-prey': 'idle-hunter',
  'vulture-without-bait': 'idle-hunter',
  'lets-prey-go': 'missed-hunt',
  'wastes-cub': 'missed-cub',
  'pairs-too-often': 'pair-eats-once',
  'avoids-pairs': 'fed-a-tiger',
  'strongest-first': 'spent-too-soon',
  'weakest-first': 'beaten-to-food',
  'rushes-elephant': 'spent-too-soon',
  'rushes-buffalo': 'spent-too-soon',
  'rushes-monkey': 'spent-too-soon',
  'rushes-warthog': 'beaten-to-food',
  'rushes-tiger': 'idle-hunter',
  'rushes-bat': 'idle-trick',
  'rushes-snake': 'idle-trick',
  'hoards-elephant': 'missed-food',
  'hoards-buffalo': 'missed-food',
  'hoards-monkey': 'missed-food',
  'hoards-warthog': 'missed-food',
  'hoards-tiger': 'missed-hunt',
  'hoards-vulture': 'missed-vulture',
  'hoards-bat': 'missed-trick',
  'hoards-snake': 'missed-trick',
  'hoards-cub': 'missed-cub',
  'shows-strongest-in-hand': 'spent-too-soon',
  'shows-stronger': 'wrong-card-up',
  'shows-weaker': 'wrong-card-up',
  'shows-prey': 'wrong-card-up',
  'shows-surprise': 'wrong-card-up',
  'poorer-food': 'poorer-food',
  'bats-own-animal': 'bat-target',
  'bats-weaker-rival': 'bat-target',
  'bats-strongest-rival': 'bat-target',
} as const satisfies Record<string, Theme>

export type HabitId = keyof typeof HABIT_THEMES
export const HABIT_IDS = Object.keys(HABIT_THEMES) as HabitId[]

/** How one game went for the player. `game` is its id in the library, or its file. */
export interface GameFigures {
  game: string
  date?: string
  accuracy: number | null
  /** The chance of winning that the refills and draws gave, or took. */
  luck: number
  /** The chance of winning that the player's choices gave away. */
  loss: number
  /** The player's share of the win, in a finished game. */
  won?: number
  /** Some of the player's hands were inferred. */
  inferred: boolean
}

export interface Example {
  game: string
  date?: string
  players: Player[]
  decision: Decision
}

export interface Habit {
  id: HabitId
  theme: Theme
  /** How often the player went the habit's way and it cost something, and in how many games. */
  times: number
  games: number
  /** How often the player erred the opposite way. */
  opposite: number
  /** The chance of winning lost in a game, on average, less what was lost the opposite way. */
  cost: number
  /** About how often chance alone would give such evidence, at most. */
  fluke: number
  /** The costliest first. */
  examples: Example[]
}

export interface Insights {
  games: number
  /** The mean over the games. Null if nothing could be graded. */
  accuracy: number | null
  /** The costliest first. */
  habits: Habit[]
  /** Means over the games, as in `GameFigures`. */
  luck: number
  loss: number
  /** Of the finished games: the wins, and an equal share of them. */
  finished: number
  wins: number
  fairWins: number
  /** Accuracy in the earlier and the later half of the games, once there are enough. `isClear` if beyond chance. */
  trend?: { earlier: number; later: number; isClear: boolean }
  /** The oldest first. */
  history: GameFigures[]
}
