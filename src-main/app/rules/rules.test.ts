import { expect, it } from 'vitest'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { CARD_PAGES } from '@shared/words/rulebook/card-pages'
import { randomGame } from '../../analysis/bots/random-game'
import { testApp } from '../testing/app'

const named = (...names) => ({ players: names.map((name, seat) => ({ colour: ['red', 'blue'][seat], name })) })

it('finds the very steps at which a clause applied, in the learner’s own games first', async () => {
  const { call, services } = await testApp()
  expect(await call('rules.uses', { clause: 'tiger.hunt' })).toEqual({ total: 0, games: [] })
  await services.progress.add('Ann')
  const own = await services.gameStore.create(randomGame(2, 0, { date: '2020-01-01', ...named('ANN', 'Bo') }))
  for (let seed = 1; seed <= 6; seed++) await services.gameStore.create(randomGame(2, seed, { date: '2024-01-01' }))

  await expect.poll(async () => (await call('rules.uses', { clause: 'tiger.hunt' })).total, { timeout: 20_000 }).toBe(7)
  const { games } = await call('rules.uses', { clause: 'tiger.hunt' })
  expect([games.length, games[0].id]).toEqual([5, own])
  for (const { id, places } of games) {
    const { moments } = (await call('games.view', { id, viewer: 'all' })).timeline
    const hunts = moments.filter(({ step }) => step.rules.includes('tiger.hunt'))
    expect(places.map(({ round }) => round)).toEqual([...new Set(hunts.map(({ frame }) => frame.round))])
    for (const { at, step } of places) expect(moments[at].step).toEqual(step)
  }
  // It cannot apply with two players.
  expect((await call('rules.uses', { clause: 'vulture.scavenge' })).total).toBe(0)
})

it('has every rule about one card on that card’s page', () => {
  for (const [card, { clauses }] of Object.entries(CARD_PAGES))
    expect(clauses).toEqual(expect.arrayContaining(CLAUSE_IDS.filter((id) => id.startsWith(`${card}.`))))
})
