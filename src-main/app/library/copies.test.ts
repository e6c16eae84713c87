import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EVENT_IDS } from '@shared/game/events'
import { version } from '../../../package.json'
import { makeGameText } from '../../formats/game-text'
import { digestOf } from '../../storage/index/entry'
import { FRIDAY } from '../../formats/testing/games'
import { clubGame } from '../../storage/testing/library'
import { testApp } from '../testing/app'

async function library(home = undefined) {
  const app = await testApp(home)
  const send = (route, text) => app.call(route, { name: 'game.txt', base64: Buffer.from(text).toString('base64') })
  async function list(words = '') {
    await app.services.index.complete()
    return (await app.call('library.list', { query: { words } })).games
  }
  return { ...app, send, list }
}

test('search finds a name without its accent, a date in any form and a #tag', async () => {
  const { send, list, call } = await library()
  await send('library.import', FRIDAY.replaceAll('Red', 'José').replace('The bat', 'As on 2025/3/1, Zoe’s bat'))
  await call('library.tag', { id: (await list())[0].id, tags: ['League'] })
  const hits = [
    'Jose',
    'zoë',
    '2026/12/25',
    '2026.12.25',
    '2026/12',
    '12月25日',
    '25 Dec 2026',
    '2025-03-01',
    '＃league',
  ]
  for (const words of hits) expect(await list(words), words).toHaveLength(1)
  for (const words of ['2026/12/2', '#friday', 'Josie']) expect(await list(words), words).toEqual([])
})

test('a game’s own text is not taken in again, even with an index that the first release wrote', async () => {
  const first = await library()
  const { folder } = first.services.library
  await first.services.library.write('old.jbrunch', clubGame(5))
  await first.list()
  await first.app.close()
  const cache = join(first.home, 'library.index')
  const entries = JSON.parse(readFileSync(cache, 'utf8').split('\n')[1])
  const body = JSON.stringify(entries.map(({ twinKey, ...entry }) => entry))
  writeFileSync(cache, `${digestOf(JSON.stringify([version, EVENT_IDS, folder]) + body)}\n${body}\n`)

  const { send, list } = await library(first.home)
  const { text } = makeGameText(clubGame(5), 'zh-TW')
  expect(await send('library.import', text)).toMatchObject({ duplicate: true })
  expect(await send('games.upload', text)).toMatchObject({ id: 'old.jbrunch' })
  expect(await list()).toHaveLength(1)
})

test.each([
  [[], [], [[]]],
  [['old'], [], [['old']]],
  [[], ['new'], [['new']]],
  [['old'], ['new'], [['new'], ['old']]],
])('bin with tags %j, import again with %j, and restore leaves %j', async (before, after, left) => {
  const { send, list, call } = await library()
  async function importTagged(tags) {
    await send('library.import', FRIDAY)
    const [{ id }] = await list()
    await call('library.tag', { id, tags })
    return id
  }
  const ids = await call('library.delete', { ids: [await importTagged(before)] })
  await importTagged(after)
  await call('library.restore', { ids })
  expect((await list()).map(({ tags }) => tags).sort()).toEqual(left)
})
