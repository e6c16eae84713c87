import { expect, test } from 'vitest'
import { amendCardSet, renameSheets } from '../settings/card-amendment'
import { STAND_INS } from '../game/card-set'
import { blankSheet } from './sheet'

test('of twins over several rounds, only the last takes the new number', () => {
  const round = { ...blankSheet(2), plants: ['nut 3'] }
  const renamed = renameSheets([round, round], amendCardSet(STAND_INS, { replaces: 'nut 3', number: 5 }))
  expect(renamed.map(({ plants }) => plants)).toEqual([['nut 3'], ['nut 5']])
})

test('a lone card is renamed, and an empty place stays empty', () => {
  const round = { ...blankSheet(2), seats: [{ down: 'tiger 8', hand: ['tiger 8'] }, { hand: [] }] }
  const [{ seats }] = renameSheets([round], amendCardSet(STAND_INS, { replaces: 'tiger 8', number: 9 }))
  expect(seats).toEqual([{ down: 'tiger 9', hand: ['tiger 9'] }, { hand: [] }])
})
