import { expect, test } from 'vitest'
import { puzzleProgressSchema } from '@shared/settings/puzzles'
import { Random } from '../../engine'
import { afterSkip, afterTry } from './progress'

const fresh = puzzleProgressSchema.parse({})
const tried = (progress, text, result, difficulty = 2) =>
  afterTry({ ...progress, waiting: { text, difficulty } }, result)

test.each([1.5, 3, 4.5])('the level settles near a skill of %d', (skill) => {
  const random = new Random(1)
  const levels = []
  for (let n = 0, progress = fresh; n < 200; n++) {
    const difficulty = Math.round(progress.level)
    const chance = 1 / (1 + (3 / 7) * Math.exp(difficulty - skill))
    progress = tried(progress, String(n), random.below(1000) < 1000 * chance ? 'solved' : 'missed', difficulty)
    if (n >= 20) levels.push(progress.level)
  }
  expect(Math.abs(levels.reduce((a, b) => a + b) / levels.length - skill)).toBeLessThan(0.5)
})

test('a missed or hinted puzzle returns until it has been solved twice running, and moves the level only once', () => {
  const results = ['hinted', 'solved', 'missed', 'solved', 'solved']
  let progress = { ...fresh, level: 3 }
  const after = results.map((result) => (progress = tried(progress, 'a', result)))
  expect(after.map(({ missed, tried }) => missed.map(({ due }) => due - tried))).toEqual([[3], [12], [3], [12], []])
  expect(new Set(after.map(({ level }) => level)).size).toBe(1)
  expect(progress).toMatchObject({ tried: 5, solved: 3 })
})

test('a skip scores nothing, and puts off a puzzle that had come back', () => {
  const waiting = { text: 'a' }
  const progress = { ...fresh, tried: 9, missed: [{ puzzle: waiting, due: 4 }] }
  expect(afterSkip({ ...progress, waiting })).toEqual({ ...progress, missed: [{ puzzle: waiting, due: 12 }] })
})
