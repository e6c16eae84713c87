import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { timelineOf } from '../../replay/timeline'
import { GameFolder } from '../../storage/game-folder'
import { STAND_INS } from '@shared/game/card-set'
import { parseGameText } from '../../formats/game-text'
import { makeReplayFile } from '../../formats/replay-file'
import { FRIDAY } from '../../formats/testing/games'
import { clubGame, fillFolder } from '../../storage/testing/library'
import { temporaryFolder, testApp } from '../testing/app'

async function club(count = 12, pickers = undefined, home = temporaryFolder()) {
  const folder = join(home, 'games')
  if (count > 0) fillFolder(folder, count)
  const app = await testApp(home, pickers)
  async function list(query = {}, more = {}) {
    await app.services.index.complete()
    return app.call('library.list', { query, ...more })
  }
  const found = async (query, more) => (await list(query, more)).games.map(({ id }) => parseInt(id))
  const upload = (name, text) => app.call('library.import', { name, base64: Buffer.from(text).toString('base64') })
  return { ...app, folder, list, found, upload }
}

const soon = (check) => vi.waitFor(check, { timeout: 20_000 })

describe('search', () => {
  test('by words, player, tag and date, the latest first', async () => {
    const { found, list } = await club()
    expect(await found({ words: 'ＢＬＵＦＦ' })).toEqual([10, 5, 0])
    expect(await found({ words: '聲勢 ada' })).toEqual([0])
    expect(await found({ tag: 'league', from: '2025-01-04', to: '2025-01-07' })).toEqual([6, 3])
    expect(await found({ player: '小明', to: '2025-01-06' })).toEqual([5, 3, 0])
    expect((await list({ words: 'bluff' })).games[0].quote).toContain('number 10')
  })

  test('by what happened, opening at that step', async () => {
    const { found, call } = await club()
    const strikeIn = (nth) => timelineOf(clubGame(nth), 'all').moments.findIndex(({ step }) => step.kind === 'strike')
    const struck = [...Array(12).keys()].filter((nth) => strikeIn(nth) >= 0).reverse()
    expect(struck.length).toBeGreaterThan(0)
    expect(struck.length).toBeLessThan(12)
    expect(await found({ happened: 'strike' })).toEqual(struck)
    const place = await call('library.place', { id: `${struck[0]}.jbrunch`, query: { happened: 'strike' } })
    expect(place).toEqual({ at: strikeIn(struck[0]) })
    const { at } = await call('library.place', { id: '5.jbrunch', query: { words: 'bluff' } })
    expect(timelineOf(clubGame(5), 'all').moments[at].node).toBe(9)
  })
})

test("game text takes the store's cards, whether pasted, opened or imported", async () => {
  const { call, upload, services } = await club(0)
  const cards = { ...STAND_INS, tiger: { strength: [4, 6, 9] } }
  await call('store.change', { cards })
  const base64 = Buffer.from(`${FRIDAY}Note: opened`).toString('base64')
  const games = [
    await upload('a', FRIDAY),
    await call('entry.paste', { text: FRIDAY }),
    await call('games.upload', { name: 'b', base64 }),
  ]
  for (const { id } of games) expect((await services.gameStore.read(id)).cards).toEqual(cards)
})

test('a file with two seats called Amy opens with a warning, and is one game for each', async () => {
  const { call, upload, list } = await club(0)
  const players = [
    { colour: 'red', name: 'Amy' },
    { colour: 'green', name: 'AMY' },
  ]
  const { warnings } = await upload('a', makeReplayFile({ ...parseGameText(FRIDAY).record, players }))
  expect(warnings).toMatchObject([{ code: 'same-name' }])
  await list()
  const records = await call('library.players', { query: {} })
  expect(records.map(({ name, games }) => [name.en, games])).toEqual([
    ['Amy', 1],
    ['AMY (2)', 1],
  ])
})

test("a player's record says what each animal earned", async () => {
  const { upload, call, list } = await club(0)
  await upload('a', FRIDAY)
  await upload('b', `${FRIDAY.replaceAll('Red', 'RED')}End: plants`)
  await list()
  const red = (await call('library.players', { query: {} })).find(({ key }) => key === 'red')
  expect(red).toMatchObject({ games: 2, finished: 1, wins: 1, meanPoints: 7, bestPoints: 7 })
  expect(red.animals).toMatchObject({
    buffalo: { played: 2, points: 6 },
    cub: { played: 2, points: 4 },
    tiger: { played: 4, points: 4 },
    bat: { played: 0, points: 0 },
  })
})

test('an import skips duplicates, under any name, and names what failed', async () => {
  const { upload, list } = await club(2)
  expect(await upload('copy', JSON.stringify(JSON.parse(makeReplayFile(clubGame(1)))))).toMatchObject({
    duplicate: true,
  })
  expect(await upload('new', FRIDAY)).toMatchObject({ duplicate: false })
  expect(await upload('again', FRIDAY.replaceAll(', ', '、'))).toMatchObject({ duplicate: true })
  await expect(upload('bad.txt', FRIDAY.replace('cub', 'cat'))).rejects.toThrow('bad.txt: line 7')
  expect((await list()).total).toBe(3)
})

describe('the files are the truth', () => {
  test('a damaged file hides no other', async () => {
    const home = temporaryFolder()
    mkdirSync(join(home, 'games/folder.jbrunch'), { recursive: true })
    writeFileSync(join(home, 'games/cut.jbrunch'), '{"format": ')
    const { total, damaged } = await (await club(3, undefined, home)).list()
    expect(total).toBe(3)
    expect(damaged.map(({ problem }) => problem.text.en).sort()).toEqual([
      expect.stringContaining('it is a folder'),
      expect.stringContaining('cut.jbrunch: line 1'),
    ])
  })

  test('a second start reads only what changed, and a damaged index is rebuilt', async () => {
    const { app, home, folder, list } = await club(5)
    await list()
    await app.close()
    rmSync(join(folder, '0.jbrunch'))
    writeFileSync(join(folder, '1.jbrunch'), makeReplayFile({ ...clubGame(1), title: 'Changed' }))
    const reads = vi.spyOn(GameFolder.prototype, 'textOf')
    const second = await club(0, undefined, home)
    const before = await second.list()
    expect(before.games.map(({ title }) => title.en)).toEqual([
      'Club night 4',
      'Club night 3',
      'Club night 2',
      'Changed',
    ])
    expect(reads.mock.calls).toEqual([['1.jbrunch']])
    await second.call('library.rebuild')
    expect(await second.list()).toEqual(before)
    expect(reads).toHaveBeenCalledTimes(5)
    await second.app.close()

    const cache = join(home, 'library.index')
    writeFileSync(cache, readFileSync(cache, 'utf8').replace('Changed', 'Garbage'))
    expect(await (await club(0, undefined, home)).list()).toEqual(before)
    reads.mockRestore()
  })

  test('changes from outside are noticed, even in a folder made after the start', async () => {
    const { folder, found, call, events } = await club(0)
    expect(await found()).toEqual([])
    fillFolder(folder, 2)
    await soon(async () => expect(await found()).toEqual([1, 0]))
    await call('games.view', { id: '1.jbrunch', viewer: 'all' })
    writeFileSync(join(folder, '1.jbrunch'), makeReplayFile(parseGameText(FRIDAY).record))
    await soon(() => expect(events).toContainEqual({ name: 'games.changed', payload: { id: '1.jbrunch' } }))
    await soon(async () => expect(await found({ words: 'friday' })).toEqual([1]))
  })
})

test('a deleted game waits in the bin, and a restored one replaces nothing', async () => {
  const { call, found, folder, list } = await club(2)
  await call('library.tag', { id: '1.jbrunch', tags: [' Keep ', 'keep', ''] })
  const ids = await call('library.delete', { ids: ['0.jbrunch', '1.jbrunch'] })
  expect(await found()).toEqual([])
  await soon(async () => expect(await found({}, { bin: true })).toEqual([1, 0]))
  fillFolder(folder, 2)
  await call('library.restore', { ids: [ids[1]] })
  expect((await list({ tag: 'keep' })).games).toMatchObject([{ id: '1 (2).jbrunch', tags: ['Keep'] }])
  await call('library.emptyBin')
  expect(readdirSync(join(folder, 'Deleted games'))).toEqual([])
})

describe('the library folder', () => {
  test('moves with its games and its bin, joins what is there, and is remembered', async () => {
    const target = temporaryFolder()
    fillFolder(target, 1)
    writeFileSync(join(target, '1.jbrunch'), makeReplayFile(clubGame(9)))
    const { app, call, folder, home } = await club(3, { pickFolder: async () => target })
    await call('library.delete', { ids: ['2.jbrunch'] })
    expect(await call('library.move', { bring: true })).toEqual({ path: target })
    expect(readdirSync(folder, { recursive: true })).toEqual(['Deleted games'])
    expect(readdirSync(join(target, 'Deleted games'))).toEqual(['2.jbrunch'])
    await app.close()
    const { games } = await (await club(0, undefined, home)).list()
    expect(games.map(({ title }) => title.en)).toEqual(['Club night 9', 'Club night 1', 'Club night 0'])
  })

  test('can be changed without moving a game, and stays if the new one is unusable', async () => {
    let target = join(temporaryFolder(), 'missing')
    const { call, found, folder } = await club(2, { pickFolder: async () => target })
    await expect(call('library.move', { bring: true })).rejects.toThrow('cannot write')
    expect(await found()).toEqual([1, 0])
    target = temporaryFolder()
    await call('library.move', { bring: false })
    expect([await found(), readdirSync(folder).length]).toEqual([[], 2])
  })
})
