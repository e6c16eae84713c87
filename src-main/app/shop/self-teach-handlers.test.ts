import { expect, test } from 'vitest'
import { testApp } from '../testing/app'

test('the checklist goes in the engine’s order, has ties, and gives two players their own vulture', async () => {
  const { call } = await testApp()
  const clausesFor = async (players) => (await call('teach.checklist', { players })).map(({ clauses }) => clauses)
  expect((await clausesFor(4)).map(([first]) => first).join(' ')).toBe(
    'plants.refill play.two-cards pair.form bat.weaken snake.scare feed.order harvest.first warthog.eat vulture.scavenge round.forage',
  )
  const forTwo = (await clausesFor(2)).flat()
  expect(forTwo).toEqual(expect.arrayContaining(['tie.seat', 'tie.pair', 'vulture.two-players']))
  expect(forTwo).not.toContain('vulture.scavenge')
})

test('the first to eat leads next, and the leader stays if nobody ate', async () => {
  const { call } = await testApp()
  expect(await call('teach.nextLeader', { players: 3, leader: 1, forager: 0 })).toBe(0)
  expect(await call('teach.nextLeader', { players: 3, leader: 1 })).toBe(1)
  await expect(call('teach.nextLeader', { players: 3, leader: 1, forager: 3 })).rejects.toThrow()
})

test.each([
  ['most points', [[20], [31], [-2]], { level: [1], winners: [1] }],
  ['scores below zero', [[-3], [-1]], { level: [1], winners: [1] }],
  ['a tie waits for the cards', [[20, 7], [20], [3]], { level: [0, 1] }],
  ['then most cards', [[20, 7], [20, 99], [3]], { level: [0, 1], winners: [1] }],
  [
    'then a shared win',
    [
      [20, 7],
      [19, 12],
      [20, 7],
    ],
    { level: [0, 2], winners: [0, 2] },
  ],
])('the score pad: %s', async (_, piles, standings) => {
  const { call } = await testApp()
  expect(await call('teach.standings', { tallies: piles.map(([points, cards]) => ({ points, cards })) })).toEqual(
    standings,
  )
})

test('customers at a locked kiosk get the teach, and a rehearsal leaves a talk alone', async () => {
  const { call } = await testApp()
  await call('teach.start', { length: 'full', players: 3, languages: ['en'] })
  await call('teach.jump', { at: 4 })
  expect(await call('teach.slides', { length: 'short', players: 5 })).not.toHaveLength(0)
  expect((await call('teach.current')).talk).toMatchObject({ at: 4, players: 3 })

  await call('kiosk.lock', { pin: '2580', idleMinutes: 1 })
  expect((await call('teach.parts', { players: 2, languages: ['zh-TW'] }))[0].id).toBe('hands')
})
