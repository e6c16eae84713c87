import { expect, it } from 'vitest'
import { CLAIMS } from '@shared/words/strategy'
import { lessonQuiz } from '../chapters'
import { STANDARD } from '../position'
import { firstExercise, judge } from '../quiz'
import { runPosition } from '../run'
import { isLesson } from './lesson'
import { STRATEGY } from './strategy'

const SHOWN = STRATEGY.flatMap(({ pages }) => pages.filter((page) => !isLesson(page)))

it('shows every measured claim once, and no other', () => {
  expect(SHOWN.map(({ id }) => id).sort()).toEqual(Object.keys(CLAIMS).sort())
})

it.each(SHOWN)('Red comes out ahead of Yellow and loses no animal in $id', ({ position }) => {
  const { state, moments } = runPosition(position, STANDARD)
  expect(state.points[0]).toBeGreaterThan(state.points[1])
  const attacks = moments.filter(({ step }) => ['hunt', 'strike', 'scavenge', 'snake'].includes(step.kind))
  expect(attacks.flatMap(({ step }) => step.targets ?? []).map(({ seat }) => seat)).not.toContain(0)
})

it('an ambush fails with the vulture face up', () => {
  const quiz = lessonQuiz(STRATEGY[0], 'ambush', STANDARD)
  const { solution } = firstExercise(quiz)
  const swapped = solution.map((laid) => laid.replace(/up|down/, (side) => (side === 'up' ? 'down' : 'up')))
  expect(judge(quiz, [swapped]).mistake).toMatchObject({ id: 'card-shown' })
})
