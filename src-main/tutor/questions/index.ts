import { castOf } from '@shared/words/narration/cast'
import { unnamedPlayers } from '@shared/game/seats'
import type { House, Scenario } from '../position'
import { runPosition, type Run } from '../run'
import { baitRiddle, mealRiddle } from './meal'
import { batRiddle } from './bat'
import { firstRiddle, goOnRiddle, leaderRiddle, turnOverRiddle, winnerRiddle } from './turns'
import { drawRiddle, pairRiddle, pointsRiddle } from './numbers'
import { nextRiddle, orderRiddle, scareRiddle } from './order'
import { playRiddle } from './play'
import type { Riddle, Setting } from './riddle'
import { clearRiddle, refillRiddle } from './stocking'

const RIDDLES = {
  first: firstRiddle,
  refill: refillRiddle,
  draw: drawRiddle,
  play: playRiddle,
  'turn-over': turnOverRiddle,
  pair: pairRiddle,
  bat: batRiddle,
  scare: scareRiddle,
  order: orderRiddle,
  next: nextRiddle,
  meal: mealRiddle,
  points: pointsRiddle,
  bait: baitRiddle,
  clear: clearRiddle,
  leader: leaderRiddle,
  'go-on': goOnRiddle,
  winner: winnerRiddle,
}

/** Something to ask about a position. It never holds the answer: the engine supplies that. */
export type Question = Parameters<(typeof RIDDLES)[keyof typeof RIDDLES]>[0]

export const settingOf = (position: Scenario, house: House, run: Run = runPosition(position, house)): Setting => ({
  position,
  house,
  run,
  cast: castOf(unnamedPlayers(position.seats.length)),
})

/** Undefined where the question does not come up in this position, or has no right answer. */
export const riddleOf = (question: Question, setting: Setting): Riddle | undefined =>
  RIDDLES[question.ask](question as never, setting)
