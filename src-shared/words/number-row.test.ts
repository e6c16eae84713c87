import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STAND_INS } from '../game/card-set'
import { checkDraft, draftOf } from '../settings/card-set-draft'
import { cardsOfRow, makeNumberRow, parseNumberRow, typedOnCard } from './number-row'

test.each(['2 2 2 10', ' 2,2, 2 ,10 ', '２、２、２、１０', '2x3 10', '2 × 3，10。', '2*3;10', '2Ｘ3　10'])(
  'reads %j',
  (typed) => {
    expect(parseNumberRow(typed, 4)).toEqual([2, 2, 2, 10])
  },
)

test.each([
  ['7 8 9', 'Needs 4 numbers, and has 3.'],
  ['', 'Needs 4 numbers, and has 0.'],
  ['7 8 910', '910 is over 99. Is a space missing?'],
  ['7 8 9 1o', '“1o” is not a number'],
  ['7 8 9 -1', '“-1” is not a number'],
  ['7 8 9.5', '“9.5” is not a number'],
  ['2x999999999999', 'is not a number'],
])('refuses %j', (typed, cause) => {
  expect(() => parseNumberRow(typed, 4)).toThrow(cause)
})

test('reads back what it writes', () => {
  const rows = fc.array(fc.constantFrom(-11, -1, 0, 1, 2, 11, 12, 21, 99), { minLength: 1, maxLength: 12 })
  fc.assert(
    fc.property(
      rows,
      (numbers) => void expect(parseNumberRow(makeNumberRow(numbers), numbers.length, true)).toEqual(numbers),
    ),
    { seed: 1, numRuns: 500 },
  )
})

test('a draft keeps the good rows and unknown fields, and names faults and doubts by row', () => {
  const base = { ...STAND_INS, edition: 2, tiger: { ...STAND_INS.tiger, stripes: 9 } }
  const typed = { 'tiger.strength': '5 7 9', 'monkey.meat': '1', 'nut.withered': '0 0 1', 'warthog.strength': '41' }
  const { cards, faults, doubts } = checkDraft({ ...draftOf(base), ...typed }, base)
  expect(cards).toMatchObject({ edition: 2, tiger: { strength: [5, 7, 9], stripes: 9 }, monkey: STAND_INS.monkey })
  expect(Object.keys(faults)).toEqual(['monkey.meat'])
  expect(Object.keys(doubts).filter((id) => doubts[id])).toEqual(['warthog.strength', 'nut.withered'])
})

test('only a withered card may be worth less than nothing, however the minus is typed', () => {
  const typed = {
    'nut.withered': '−1 －２ -0',
    'grass.withered': '-1x3',
    'banana.withered': '-100 0 0',
    'nut.harvest': '-4 4',
  }
  const { cards, faults } = checkDraft({ ...draftOf(STAND_INS), ...typed }, STAND_INS)
  expect([cards.nut.withered, cards.grass.withered]).toEqual([
    [-1, -2, 0],
    [-1, -1, -1],
  ])
  expect(Object.keys(faults)).toEqual(['banana.withered', 'nut.harvest'])
})

test.each([
  [1, '9', ['2', '9', '2', '5'], 1],
  [1, '', ['2', '', '2', '5'], 1],
  [1, '7x', ['2', '7x', '2', '5'], 1],
  [0, '7x2 8', ['7', '7', '8', '5'], 3],
  [3, '6 7', ['2', '2', '2', '6 7'], 2],
])('typing on card %i the text %j', (at, typed, cards, taken) => {
  const after = typedOnCard('2×3 5', 4, at, typed)
  expect([cardsOfRow(after.row, 4), after.taken]).toEqual([cards, taken])
})
