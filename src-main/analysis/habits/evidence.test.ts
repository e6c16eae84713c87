import { expect, it } from 'vitest'
import { Random } from '../../engine'
import { countChance, findHabits, flukeChance } from './evidence'

const cases = (count, weight, leanings) =>
  Array.from({ length: count }, () => ({ weight, leanings, decision: { loss: 0, error: 1 } }))
const named = (all, games = 10) => findHabits(all, games).map(({ id }) => id)
const pairs = (way, opposite, resisted, weight = 2) => [
  ...cases(way, weight, { 'pairs-too-often': 'way' }),
  ...cases(opposite, weight, { 'pairs-too-often': 'opposite' }),
  ...cases(resisted, 0, { 'pairs-too-often': 'resisted' }),
]

it.each([
  ['seven errors one way', pairs(7, 0, 5), ['pairs-too-often']],
  ['too few to tell from chance', pairs(4, 0, 5), []],
  ['many errors, but both ways', pairs(20, 15, 5), []],
  ['sure, but too cheap to matter', pairs(12, 0, 5, 0.2), []],
  [
    'a few blunders in one spot, among many sound moves',
    [...pairs(4, 0, 5, 6), ...cases(200, 0.1, {})],
    ['pairs-too-often'],
  ],
  ['the same among as many other blunders', [...pairs(4, 0, 5, 6), ...cases(200, 6, {})], []],
  ['two blunders', [...pairs(2, 0, 0, 9), ...cases(200, 0.1, {})], []],
])('%s', (_, all, habits) => expect(named(all)).toEqual(habits))

it('puts the same errors down to one habit, the narrower', () => {
  expect(named(cases(12, 2, { 'rushes-buffalo': 'way', 'prey-after-tiger': 'way' }))).toEqual(['prey-after-tiger'])
})

it('finds two habits that have errors of their own', () => {
  const all = [...pairs(9, 0, 0), ...cases(9, 3, { 'hoards-cub': 'way' })]
  expect(named(all)).toEqual(['hoards-cub', 'pairs-too-often'])
})

it('counts exactly, however many the errors', () => {
  expect(countChance(8, 2)).toBeCloseTo(56 / 1024, 9)
  expect(countChance(700, 699)).toBeCloseTo(0.5, 6)
})

it('bounds the chance of a fluke from above', () => {
  expect(flukeChance([1, 1, 1, 1, 1], [])).toBeCloseTo(1 / 32)
  const random = new Random(1)
  const sizes = Array.from({ length: 20 }, () => 0.2 + random.below(50) / 10)
  const flukes = Array.from({ length: 2000 }, () => {
    const ways = sizes.map(() => random.below(2))
    return flukeChance(...[0, 1].map((way) => sizes.filter((_, i) => ways[i] === way)))
  })
  expect(flukes.filter((fluke) => fluke <= 0.05).length / flukes.length).toBeLessThan(0.05)
  expect(Math.min(...flukes)).toBeLessThan(0.05)
})
