import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { randomGame } from '../analysis/bots/random-game'
import { makeReplayFile } from '../formats/replay-file'
import { temporaryFolder, testApp } from './testing/app'

test.each([
  ['no.such', {}],
  ['games.view', { id: '../settings.jbrunch', viewer: 'all' }],
  ['games.view', { id: '..\\settings.jbrunch', viewer: 'all' }],
  ['games.view', { id: 'settings.json', viewer: 'all' }],
  ['games.view', { id: 'sample-duel.jbrunch', viewer: 7 }],
  ['settings.change', { language: 'fr' }],
])('a bad request is refused: %s %j', async (method, params) => {
  const { call } = await testApp()
  await expect(call(method, params)).rejects.toMatchObject({ code: 'bad-request' })
})

test('settings outlive a restart, with fields that this version does not know', async () => {
  const home = temporaryFolder()
  writeFileSync(join(home, 'settings.json'), '\uFEFF{"version": 1, "speed": 2, "later": [1]}')
  await (await testApp(home)).call('settings.change', { language: 'zh-TW' })
  expect((await testApp(home)).services.settings.value).toEqual({ version: 1, speed: 2, later: [1], language: 'zh-TW' })
})

test('damaged settings are set aside with a message, and the app starts', async () => {
  const home = temporaryFolder()
  writeFileSync(join(home, 'settings.json'), '{"version": 1, "speed": ')
  const { events } = await testApp(home)
  expect(events).toMatchObject([{ name: 'problem', payload: { code: 'set-aside' } }])
  expect(readdirSync(home).filter((name) => name.startsWith('settings.json.damaged-'))).toHaveLength(1)
})

test('a file opened twice is one game, and one bad file does not stop the rest', async () => {
  const { app, events } = await testApp()
  const [good, bad] = ['good.jbrunch', 'bad.jbrunch'].map((name) => join(temporaryFolder(), name))
  writeFileSync(good, makeReplayFile(randomGame(2, 1)))
  writeFileSync(bad, '{"format"')
  await app.open([good, bad, good])
  const [first, problem, second] = events.filter(({ name }) => name !== 'library.changed')
  expect(problem.payload.text.en).toContain(bad)
  expect([first.name, second]).toEqual(['games.opened', first])
})
