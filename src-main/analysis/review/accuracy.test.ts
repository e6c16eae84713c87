import { expect, it } from 'vitest'
import { accuracyOf } from './accuracy'

const decided = (grade, loss, stake) => ({ seat: 0, grade, loss, stake })

it.each([
  ['only best and fine moves', [decided('fine', 0.02, 0.02), decided('best', 0, 0)], 1],
  ['one small slip with little at stake', [decided('inaccuracy', 0.057, 0.057)], 0.7],
  ['nothing but a blunder', [decided('blunder', 0.3, 0.3)], 0],
  ['a blunder and a best move', [decided('blunder', 0.2, 0.3), decided('best', 0, 0.5)], 0.75],
  ['an inferred hand by its mean fault', [{ ...decided('fine', 0.06, 0.5), hand: { faultLoss: 0.05 } }], 0.9],
  ['nothing to grade', [decided('forced', 0, 0)], null],
])('rates %s', (_, decisions, accuracy) => {
  expect(accuracyOf(decisions, 0, 2)).toBe(accuracy)
})
