import { castOf } from '@shared/words/narration/cast'
import { unnamedPlayers } from '@shared/game/seats'
import type { House, Scenario } from '../position'
import { runPosition, type Run } from '../run'
import { baitPuzzle, mealPuzzle } from './meal'
import { batPuzzle } from './bat'
import { firstPuzzle, goOnPuzzle, leaderPuzzle, turnOverPuzzle, winnerPuzzle } from './turns'
import { drawPuzzle, pairPuzzle, pointsPuzzle } from './numbers'
import { nextPuzzle, orderPuzzle, scarePuzzle } from './order'
import { playPuzzle } from './play'
import type { Puzzle, Setting } from './puzzle'
import { clearPuzzle, refillPuzzle } from './stocking'

const PUZZLES = {
  first: firstPuzzle,
  refill: refillPuzzle,
  draw: drawPuzzle,
  play: playPuzzle,
  'turn-over': turnOverPuzzle,
  pair: pairPuzzle,
  bat: batPuzzle,
  scare: scarePuzzle,
  order: orderPuzzle,
  next: nextPuzzle,
  meal: mealPuzzle,
  points: pointsPuzzle,
  bait: baitPuzzle,
  clear: clearPuzzle,
  leader: leaderPuzzle,
  'go-on': goOnPuzzle,
  winner: winnerPuzzle,
}

/** Something to ask about a position. It never holds the answer: the engine supplies that. */
export type Question = Parameters<(typeof PUZZLES)[keyof typeof PUZZLES]>[0]

export const settingOf = (position: Scenario, house: House, run: Run = runPosition(position, house)): Setting => ({
  position,
  house,
  run,
  cast: castOf(unnamedPlayers(position.seats.length)),
})

/** Undefined where the question does not come up in this position, or has no right answer. */
export const puzzleOf = (question: Question, setting: Setting): Puzzle | undefined =>
  PUZZLES[question.ask](question as never, setting)
