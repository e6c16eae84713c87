import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { lineThrough } from '@shared/record/tree'
import { testApp } from '../testing/app'
import { moveOnce, playOn, setupOf } from '../testing/practice'

async function started(setup = setupOf('person', 'random'), seed = 1) {
  const app = await testApp()
  const { id } = await app.call('practice.start', { setup, seed })
  return { ...app, id, view: await app.call('practice.view', { id }) }
}

const afterMoves = (count) => () => count-- === 0

describe('a practice game', { timeout: 60_000 }, () => {
  it.each([
    ['person', 'greedy'],
    ['person', 'person', 'random'],
    ['random', 'random', 'random', 'random', 'random'],
  ])('is played to its end, and lands in the library as it was shown: %s, %s…', async (...seats) => {
    const { call, id } = await started(setupOf(...seats))
    const { view, moments } = await playOn(call, id)
    const { timeline } = await call('games.view', { id, viewer: view.viewer })
    expect(timeline).toEqual({ moments, flags: [] })
    expect(moments.at(-1).step.kind).toBe('winner')
    expect((await call('games.recent')).games).toMatchObject([{ id, finished: true }])
    expect((await call('practice.lobby')).unfinished).toEqual([])
  })

  it('goes on after a crash with the cards that it would have dealt', async () => {
    const { call, id, home } = await started()
    const { view } = await playOn(call, id, afterMoves(9))
    const unbroken = await started()

    const next = await testApp(home)
    expect((await next.call('practice.lobby')).unfinished).toMatchObject([{ id }])
    expect(await next.call('practice.view', { id })).toMatchObject({ at: view.at, turn: view.turn })
    expect((await playOn(next.call, id)).moments).toEqual((await playOn(unbroken.call, unbroken.id)).moments)
  })

  it('goes on from a saved file', async () => {
    const { call } = await testApp()
    const base64 = readFileSync(join(__dirname, 'fixtures/practice.jbrunch')).toString('base64')
    const { id } = await call('games.upload', { name: 'practice.jbrunch', base64 })
    const { view, moments } = await playOn(call, id, afterMoves(0))
    expect([view.turn, moments.at(-1).frame.round]).toEqual([{ seat: 0, by: 'person' }, 2])
    expect((await playOn(call, id)).view.turn).toBeUndefined()
  })

  it('refuses an illegal move, and makes a move that is sent twice only once', async () => {
    const { call, id, view } = await started()
    const { move } = view.asking.question.answers[0]
    for (const wrong of [
      { ...move, seat: 1 },
      { ...move, down: 'tiger 99' },
      { kind: 'result', points: [99, 0] },
    ])
      await expect(call('practice.answer', { id, at: view.at, move: wrong })).rejects.toMatchObject({
        code: 'illegal-move',
      })
    const [first, second] = await Promise.all([moveOnce(call, view), moveOnce(call, view)])
    expect([first.at, second.at]).toEqual([view.at + 1, view.at + 1])
    expect((await call('practice.advance', { id, at: view.at })).at).toBe(view.at + 1)
  })

  it.each([
    ['one seat', setupOf('person')],
    ['a leader with no seat', { ...setupOf('person', 'random'), leader: 2 }],
    ['one colour twice', { ...setupOf(), players: [{ colour: 'red' }, { colour: 'red' }] }],
    ['an unknown bot', setupOf('person', 'oracle')],
  ])('cannot start with %s', async (_, setup) => {
    await expect(started(setup)).rejects.toMatchObject({ code: 'bad-request' })
  })

  it('says why a game cannot be continued', async () => {
    const { call, id, services } = await started()
    const [sample] = await call('games.samples')
    await expect(call('practice.view', { id: sample.id })).rejects.toMatchObject({ code: 'not-practice' })
    await services.gameStore.edit(id, (record) => ({
      ...record,
      nodes: record.nodes.map((node) => (node.kind === 'draw' ? { ...node, hands: [[], []] } : node)),
    }))
    await expect(call('practice.view', { id })).rejects.toMatchObject({ code: 'cannot-continue' })
    expect((await call('practice.lobby')).unfinished).toEqual([])
  })
})

describe('taking back', () => {
  const untilNextRound = (view) => view.asking?.frame.round === 2

  it('goes back one choice of a person at a time, and the same cards are dealt again', async () => {
    const { call, id, view: opening, services } = await started()
    const before = await playOn(call, id, untilNextRound)
    let { view } = before
    while (view.canTakeBack) {
      view = await call('practice.takeBack', { id })
      expect(view.turn.by).toBe('person')
    }
    expect(view).toEqual(opening)
    expect((await services.gameStore.read(id)).nodes).toHaveLength(2)
    expect((await playOn(call, id, untilNextRound)).view.asking).toEqual(before.view.asking)
  })

  it('keeps a move that has a note, as a branch', async () => {
    const { call, id, view, services } = await started()
    const { at: noted } = await moveOnce(call, view)
    await services.gameStore.edit(id, (record) => ({
      ...record,
      notes: [{ scope: 'step', at: { node: noted }, text: '?' }],
    }))
    expect(await call('practice.takeBack', { id })).toEqual(view)
    const { at } = await call('practice.answer', { id, at: view.at, move: view.asking.question.answers[1].move })
    const record = await services.gameStore.read(id)
    expect(lineThrough(record).at(-1).id).toBe(at)
    expect(record.nodes.map((node) => node.id)).toContain(noted)
  })
})

describe('starting a game', () => {
  it('takes the store’s cards and options, and the learner’s name', async () => {
    const { call, services } = await testApp()
    const options = { ...DEFAULT_OPTIONS, vultureBait: 'withered' }
    const cards = { ...STAND_INS, tiger: { strength: [5, 5, 9] } }
    await services.settings.update((settings) => ({ ...settings, cards, options }))
    await services.progress.add('小美')
    await call('practice.coach', { on: false })
    expect((await call('practice.lobby')).setup.options).toEqual(options)
    const { id } = await call('practice.first', { seed: 3 })
    expect((await playOn(call, id)).view).toMatchObject({
      players: [{ name: '小美' }, { bot: 'random' }],
      options,
      standIns: false,
      viewer: 'all',
      coach: { on: true },
    })
  }, 60_000)

  it('gives a rematch the same cards, or new ones and the next leader', async () => {
    const { call, id, services } = await started()
    const rematch = async (sameDeal) => services.gameStore.read((await call('practice.rematch', { id, sameDeal })).id)
    const { deal } = await services.gameStore.read(id)
    expect(await rematch(true)).toMatchObject({ deal, leader: 0 })
    const fresh = await rematch(false)
    expect(fresh.leader).toBe(1)
    expect(fresh.deal).not.toEqual(deal)
  })

  it('remembers the last seats, and leaves a shelved game in the library', async () => {
    const setup = setupOf('strong', 'person', 'person')
    const { call, id } = await started(setup)
    await call('practice.shelve', { id })
    expect(await call('practice.lobby')).toEqual({ setup, coach: true, unfinished: [] })
    expect((await call('games.recent')).games).toMatchObject([{ id }])
  })

  it('offers a lone person’s seat to the learner who is now at the screen', async () => {
    const { call, services } = await started(setupOf('random', 'person'))
    await services.progress.add('Ann')
    expect((await call('practice.lobby')).setup.players.map(({ name }) => name)).toEqual([undefined, 'Ann'])
  })

  it('is not stopped by a damaged practice.json', async () => {
    const { call, home, events } = await testApp()
    writeFileSync(join(home, 'practice.json'), '{"version": 1, "unfin')
    expect((await call('practice.lobby')).unfinished).toEqual([])
    expect(events).toMatchObject([{ name: 'problem', payload: { code: 'set-aside' } }])
  })
})

it('the coach remembers what it has explained to each learner', async () => {
  const { call, id, services } = await started()
  const covered = async () => (await call('practice.view', { id })).coach.covered
  await call('practice.coached', { clauses: ['tiger.hunt'] })
  await services.progress.add('Ann')
  expect(await covered()).toEqual([])
  await services.progress.choose(0)
  expect(await covered()).toEqual(['tiger.hunt'])
  await call('practice.coachAgain')
  expect(await covered()).toEqual([])
})

it.each([
  [['random', 'person'], 1],
  [['person', 'person'], 'public'],
])(
  'an unfinished game of %s opens in the viewer as %s, and a finished one with all hands',
  async (seats, viewer) => {
    const { call, id } = await started(setupOf(...seats))
    const view = await call('games.view', { id })
    expect(view).toMatchObject({ viewer, resumable: true })
    expect(view.timeline).toEqual((await call('games.view', { id, viewer })).timeline)
    expect(view.timeline).not.toEqual((await call('games.view', { id, viewer: 'all' })).timeline)
    await playOn(call, id)
    expect(await call('games.view', { id })).toMatchObject({ viewer: 'all', resumable: false })
  },
  60_000,
)
