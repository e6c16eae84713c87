import { expect, test } from 'vitest'
import { amendCardSet } from '@shared/settings/card-amendment'
import { STAND_INS } from '@shared/game/card-set'
import { newRecord } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { sheet } from '../../replay/sheets/testing/sheets'
import { testApp } from '../testing/app'

const details = { players: unnamedPlayers(2), leader: 0 }
const FIRST = sheet('grass 3, banana 2, nut 1', ['buffalo 7, monkey 2', 'elephant 8, tiger 4'])

test('an entry is saved as it goes, and opens again where it left off', async () => {
  const { call, home, app } = await testApp()
  const { id } = await call('entry.start', { details })
  await call('entry.write', { id, at: 0, sheet: FIRST })
  await call('entry.write', { id, at: 1, sheet: sheet('grass 2, nut 2', ['', 'bat, snake']) })
  await app.close()

  const view = await (await testApp(home)).call('entry.view', { id })
  expect(view).toMatchObject({ at: 1, rounds: [{ points: [3, 2] }, { whole: false }], reading: { leader: 1 } })
  expect(view.sheet.seats[1]).toMatchObject({ up: 'bat', down: 'snake' })
})

test('undo and redo open the round that changed', async () => {
  const { call } = await testApp()
  const { id } = await call('entry.start', { details })
  await call('entry.write', { id, at: 0, sheet: FIRST })
  expect(await call('entry.history', { id, at: 1, go: 'undo' })).toMatchObject({ at: 0, rounds: [], canRedo: true })
  expect(await call('entry.history', { id, at: 1, go: 'redo' })).toMatchObject({ at: 0, sheet: FIRST })
})

test('a new game takes the store’s box, and an amendment changes that game alone', async () => {
  const { call, services } = await testApp()
  const { cards } = amendCardSet(STAND_INS, { replaces: 'tiger 8', number: 11 })
  await services.settings.update((settings) => ({ ...settings, cards }))
  const { id } = await call('entry.start', { details })
  await call('entry.write', { id, at: 0, sheet: FIRST })
  await call('cards.amend', { id, amendment: { replaces: 'buffalo 6', number: 9 } })

  const view = await call('entry.view', { id, at: 0 })
  expect(view.sheet).toEqual(FIRST)
  expect(view.reading.seats[1].up).toEqual(expect.arrayContaining(['tiger 11', 'buffalo 9']))
  expect((await call('rules.house')).cards).toEqual(cards)
})

test('pasted text is checked with its line, and nothing is stored until it is right', async () => {
  const { call, services } = await testApp()
  const text = 'Players: Ann, Ben\nRound 1\nPlants: grass 3, banana 2, nut 1\nAnn: tiger 4, cub\nBen: bat, elephant 7'
  expect((await call('entry.checkText', { text })).problems).toMatchObject([{ line: 4 }])
  await expect(call('entry.paste', { text })).rejects.toMatchObject({ line: 4 })
  expect(await services.library.ids()).toEqual([])

  const { id } = await call('entry.paste', { text: text.replace('tiger', 'buffalo') })
  expect(await call('entry.view', { id })).toMatchObject({ at: 1, rounds: [{ points: [5, 1] }] })
})

test('every unreadable line of a pasted text is reported, and none for the sake of another', async () => {
  const { call } = await testApp()
  const text = `Players: Ann, Ben
Round 1
Plants: grass 3, mango 2, nut 1
Ann: lion 4, bat
Ben: snake, elephant 7
Round 3
Ann: buffalo 7, cub
Round 4
Ann: buffalo 2, monkey 3
Ben: tiger 4`
  const { problems } = await call('entry.checkText', { text })
  expect(problems.map(({ line }) => line)).toEqual([3, 4, 6, 6, 10])
  expect((await call('entry.checkText', { text: text + '\n?x'.repeat(5000) })).problems.length).toBeLessThan(22)
})

test('a game still being played in the app is neither shown nor changed', async () => {
  const { call, services } = await testApp()
  const id = await services.gameStore.create(newRecord({ ...details, deal: { decks: [[], []], plants: [] } }))
  await expect(call('entry.view', { id })).rejects.toMatchObject({ code: 'game-in-play' })
  await expect(call('entry.write', { id, at: 0, sheet: FIRST })).rejects.toMatchObject({ code: 'game-in-play' })
})

test('two seats of one colour are refused', async () => {
  const { call } = await testApp()
  const players = [{ colour: 'red' }, { colour: 'red' }]
  await expect(call('entry.start', { details: { players, leader: 0 } })).rejects.toThrow('a colour is repeated')
})
