import type { GameRecord } from '@shared/record/record'
import type { Decision, Theme } from '@shared/record/review'
import type { Puzzle } from '@shared/settings/puzzles'
import { seatToAct } from '../../engine'
import { DecisionPoints, withLikelyHand } from '../review/decisions'
import { nameChoice } from '../search/choices'
import { puzzleText, writable } from './position'

/** A choice from a real game that may make a puzzle. It has a `theme` if a review has given it one. */
export interface Suspect extends Pick<Puzzle, 'text' | 'tempting'> {
  theme?: Theme
  inferred: boolean
}

/**
 * With a review's `grades`: the seat's mistakes, the costliest first, each with its likely hand if that was not written
 * down. Without: every choice that it made from a known hand.
 */
export function suspectsIn(record: GameRecord, seat: number, grades?: readonly Decision[]): Suspect[] {
  const points = writable(new DecisionPoints(record).decisions).filter(({ state }) => seatToAct(state) === seat)
  return points
    .map((point) => ({ point, graded: grades?.find(({ node }) => node !== undefined && node === point.node) }))
    .filter(({ graded }) => !grades || graded?.grade === 'mistake' || graded?.grade === 'blunder')
    .sort((a, b) => (b.graded?.loss ?? 0) - (a.graded?.loss ?? 0))
    .flatMap(({ point, graded }) => {
      const { state, played, options } = graded ? withLikelyHand(point, graded) : point
      const inferred = point.limit === 'hand-unknown'
      if (options.length < 2 || (inferred && state === point.state)) return []
      const tempting = nameChoice(state, played).choice
      return [{ text: puzzleText(state, record), tempting, theme: graded?.idea?.theme, inferred }]
    })
}
