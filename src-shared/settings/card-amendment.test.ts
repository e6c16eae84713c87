import { expect, test } from 'vitest'
import { amendCardSet, amendRecord } from './card-amendment'
import { cardSetSchema, STAND_INS } from '../game/card-set'
import { newRecord, ROOT } from '../record/record'
import { unnamedPlayers } from '../game/seats'
import { appendMoves } from '../record/tree'

const game = appendMoves(newRecord({ players: unnamedPlayers(2) }), ROOT, [
  { kind: 'refill', plants: ['grass 4', 'banana 2', 'nut 3', 'nut 3'] },
  { kind: 'play', seat: 0, up: 'buffalo 7', down: 'cub' },
  { kind: 'play', seat: 1, up: 'tiger 4', down: 'buffalo 7' },
])

test('one card takes the new numbers, and the set keeps its counts', () => {
  const { cards, name } = amendCardSet(STAND_INS, { replaces: 'buffalo 6', number: 9, meat: 5 })
  expect(name).toBe('buffalo 9')
  expect(cardSetSchema.parse(cards).buffalo).toEqual({ strength: [2, 3, 4, 5, 9, 7], meat: [2, 2, 3, 3, 5, 4] })
  expect(STAND_INS.buffalo.strength).toContain(6)
})

test('a spare twin is replaced, so what was entered stays', () => {
  const amended = amendRecord(game, { replaces: 'grass 4', number: 7 })
  expect(amended.nodes).toEqual(game.nodes)
  expect(amended.cards.grass.normal.slice(-2)).toEqual([4, 7])
})

test('a card that was entered follows its new number', () => {
  expect(amendRecord(game, { replaces: 'buffalo 7', number: 8 }).nodes).toMatchObject([
    {},
    { id: 2, up: 'buffalo 8' },
    { id: 3, down: 'buffalo 8' },
  ])
  expect(amendRecord(game, { replaces: 'nut 3', number: 5 }).nodes[0]).toMatchObject({
    plants: ['grass 4', 'banana 2', 'nut 3', 'nut 5'],
  })
})

test('a card that now differs from another in meat alone is named by its meat', () => {
  const amendment = { replaces: 'buffalo 2', number: 7, meat: 1 }
  expect(amendCardSet(STAND_INS, amendment).name).toBe('buffalo 7 meat 1')
  expect(amendRecord(game, amendment).nodes[1]).toMatchObject({ up: 'buffalo 7 meat 4' })
})

test.each(['bat', 'buffalo 12'])('%s cannot be renumbered', (replaces) => {
  expect(() => amendCardSet(STAND_INS, { replaces, number: 3 })).toThrow(`no numbered card "${replaces}"`)
})
