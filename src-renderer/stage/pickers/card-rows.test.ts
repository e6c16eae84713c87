import { expect, test } from 'vitest'
import { amendCardSet } from '@shared/settings/card-amendment'
import { STAND_INS } from '@shared/game/card-set'
import { cardRows, readTyped } from './card-rows'

test('twins show once, and an amended card takes its place by number', () => {
  const { cards } = amendCardSet(STAND_INS, { replaces: 'grass 4', number: 1 })
  const [[grass], animals] = cardRows(cards, 'any')
  expect(grass.map(({ name }) => name).join()).toBe('grass 1,grass 2,grass 3,grass 4,grass 0 withered,grass 5 harvest')
  expect(animals.flat()).toHaveLength(22)
})

test.each([
  ['b3', 'plant', ['banana 3']],
  ['b3', 'animal', ['buffalo 3']],
  ['nut 1 水牛7', 'animal', ['nut 1', 'buffalo 7']],
])('%s where a card of the sort %s is expected', (typed, expected, names) => {
  expect(readTyped(typed, STAND_INS, 'any', expected)).toEqual(names)
})
