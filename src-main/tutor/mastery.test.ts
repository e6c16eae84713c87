import { expect, it } from 'vitest'
import { newLearner } from '@shared/settings/learner'
import { Random } from '../engine'
import { masteryOf, nextClause, withScore } from './mastery'

const after = (tries: string, learner = newLearner(1)) =>
  [...tries].reduce((scored, mark) => withScore(scored, 'tiger.hunt', mark === '+'), learner)

it.each([
  ['', 'new', 0],
  ['++', 'learning', 2],
  ['+++', 'mastered', 3],
  ['+++-', 'weak', 0],
  ['-++', 'weak', 2],
  ['--++++', 'mastered', 3],
])('after "%s" a clause is %s, with a streak of %i', (tries, level, streak) => {
  expect(masteryOf(after(tries), 'tiger.hunt')).toMatchObject({ level, streak, tried: tries.length })
})

it('brings a weak clause back far more often than a mastered one, and never twice running', () => {
  const random = new Random(1)
  const times = (tries: string, previous?: 'tiger.hunt') =>
    Array.from({ length: 200 }, () => nextClause(after(tries), random, previous)).filter(
      (clause) => clause === 'tiger.hunt',
    ).length
  expect(times('-')).toBeGreaterThan(140)
  expect(times('+++')).toBeLessThan(70)
  expect(times('-', 'tiger.hunt')).toBe(0)
})
