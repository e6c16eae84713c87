import type { PuzzleScore } from '@shared/api/puzzles'
import { EASIEST, HARDEST, type Puzzle, type PuzzleProgress } from '@shared/settings/puzzles'
import { digestOf } from '../../storage/index/entry'

/** At the learner's level, this share of the puzzles should be solved. */
const SUCCESS = 0.7
/** How far one surprise moves the level. It moves twice as far until it has settled. */
const STEP = 0.6
const SETTLING = 8
/** A missed puzzle comes back after this many others, and once solved there, one last time after this many more. */
const SOON = 3
const LATER = 12
const MOST_MISSED = 30
const MOST_OWN = 500

export type Result = 'solved' | 'hinted' | 'missed'
const CREDIT: Readonly<Record<Result, number>> = { solved: 1, hinted: 0.5, missed: 0 }

export const idOf = ({ text }: Pick<Puzzle, 'text'>): string => digestOf(text)

export const scoreOf = ({ level, tried, solved, missed }: PuzzleProgress): PuzzleScore => ({
  level,
  tried,
  solved,
  missed: missed.length,
})

export const returnOf = ({ missed }: PuzzleProgress, { text }: Puzzle) =>
  missed.find(({ puzzle }) => puzzle.text === text)

function levelAfter({ level, tried }: PuzzleProgress, { difficulty }: Puzzle, result: Result): number {
  const expected = 1 / (1 + ((1 - SUCCESS) / SUCCESS) * Math.exp(difficulty - level))
  const moved = level + (tried < SETTLING ? 2 : 1) * STEP * (CREDIT[result] - expected)
  return Math.min(HARDEST, Math.max(EASIEST, moved))
}

/** Takes the waiting puzzle away unscored. One that had come back will again. */
export function afterSkip({ waiting, ...progress }: PuzzleProgress): PuzzleProgress {
  if (!waiting) return progress as PuzzleProgress
  const { missed, own, tried } = progress
  return {
    ...progress,
    missed: missed.map((it) => (it.puzzle.text === waiting.text ? { ...it, due: tried + SOON } : it)),
    own: waiting.from ? [...new Set([...own, idOf(waiting)])].slice(-MOST_OWN) : own,
  } as PuzzleProgress
}

/** Scores the first try at the waiting puzzle. One that has been seen before says nothing of the level. */
export function afterTry(progress: PuzzleProgress, result: Result): PuzzleProgress {
  const puzzle = progress.waiting
  if (!puzzle) return progress
  const [back, tried, isSolved] = [returnOf(progress, puzzle), progress.tried + 1, result === 'solved']
  const lastTime = back && !back.mended ? [{ puzzle, due: tried + LATER, mended: true }] : []
  const again = isSolved ? lastTime : [{ puzzle, due: tried + SOON }]
  return {
    ...afterSkip(progress),
    level: back ? progress.level : levelAfter(progress, puzzle, result),
    tried,
    solved: progress.solved + Number(isSolved),
    missed: [...progress.missed.filter((it) => it !== back), ...again].slice(-MOST_MISSED),
  }
}
