import { beforeAll, expect, it, vi } from 'vitest'
import { HABITS_BUDGET } from '../../analysis/habits/insights'
import { BAITED_GAMES } from '../../analysis/testing/habit-games'
import { inline } from '../../analysis/testing/pools'
import { sharedPool } from '../../analysis/workers/pool'
import { parseGameText } from '../../formats/game-text/parse'
import { testApp } from '../testing/app'

const whose = { query: { player: '小美' } }

beforeAll(() => {
  vi.spyOn(sharedPool, 'run').mockImplementation(async (name, input, signal) => {
    await new Promise((resolve) => setImmediate(resolve))
    signal?.throwIfAborted()
    return inline.run(name, input)
  })
  HABITS_BUDGET.samples = 60
})

async function withGames(texts = BAITED_GAMES) {
  const app = await testApp()
  for (const text of texts) await app.services.gameStore.create(parseGameText(text).record)
  await app.services.index.complete()
  return app
}

it('names a habit with its examples, counts a copy once, and keeps the grades through a restart', async () => {
  const { app, call, home, events } = await withGames([...BAITED_GAMES, BAITED_GAMES[0]])
  expect(await call('habits.get', whose)).toMatchObject({ waiting: 8, insights: { games: 0, accuracy: null } })
  await call('habits.review', whose)
  expect(events.filter(({ name }) => name === 'habits.progress')).toHaveLength(8)

  const view = await call('habits.get', whose)
  expect(view).toMatchObject({ waiting: 0, insights: { games: 8, habits: [{ id: 'prey-at-bait', times: 8 }] } })
  expect(view.insights.history.map(({ date }) => date)).toEqual(BAITED_GAMES.map((text) => text.slice(6, 16)))
  const [{ decision }] = view.insights.habits[0].examples
  expect(decision).toMatchObject({ seat: 1, played: { up: expect.stringContaining('buffalo') } })
  expect(JSON.stringify(decision.best)).not.toContain('buffalo')

  await app.close()
  const again = await testApp(home)
  await again.services.index.complete()
  expect(await again.call('habits.get', whose)).toEqual(view)
})

it('keeps what was done before a pause', async () => {
  const { call, connection, events } = await withGames()
  const running = connection.call(1000, JSON.stringify({ method: 'habits.review', params: whose }))
  while (!events.some(({ name }) => name === 'habits.progress')) await new Promise((resolve) => setImmediate(resolve))
  connection.cancel(1000)
  await running
  expect(await call('habits.get', whose)).toMatchObject({ waiting: 7, insights: { games: 1 } })
})

it('follows the library’s filters', async () => {
  const { call } = await withGames()
  expect(await call('habits.get', { query: { player: 'ben', from: '2026-03-15' } })).toMatchObject({ waiting: 3 })
})

it('says the same of a player, whatever the rival held unseen', async () => {
  const found = []
  for (const hand of ['snake, bat, cub, tiger 4', 'monkey 2, monkey 3, tiger 8, warthog']) {
    const { call } = await withGames(BAITED_GAMES.map((text) => text.replace('snake, bat, cub, tiger 4', hand)))
    await call('habits.review', whose)
    const { accuracy, habits } = (await call('habits.get', whose)).insights
    found.push([accuracy, habits[0].cost, habits[0].examples.map(({ decision }) => decision)])
  }
  expect(found[1]).toEqual(found[0])
})

it('leaves out a practice game that is still being played', async () => {
  const { call, services } = await withGames([])
  await call('practice.first', { seed: 1 })
  await services.index.complete()
  const { players } = await call('library.list', { query: {} })
  expect(players).not.toEqual([])
  for (const { key } of players)
    expect(await call('habits.get', { query: { player: key } })).toMatchObject({ waiting: 0 })
})
