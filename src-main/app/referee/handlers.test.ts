import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { refereeDraftSchema } from '@shared/api/referee'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { unnamedPlayers } from '@shared/game/seats'
import { randomGame } from '../../analysis/bots/random-game'
import { Random } from '../../engine'
import { outcomeOf, walkLine } from '../../replay/timeline'
import { mainLineOf, sheetOf } from '../../replay/sheets/rounds'
import { sheet } from '../../replay/sheets/testing/sheets'
import { testApp } from '../testing/app'

const gameOf = (...sheets) => ({ details: { players: unnamedPlayers(sheets[0].seats.length), leader: 0 }, sheets })
const sheetsOf = (record) => mainLineOf(record).rounds.map((nodes) => sheetOf(nodes, record.players.length))
const resolve = (call, one) => call('referee.resolve', { game: gameOf(one), at: 0 })

test.each([
  ['grass 3, nut 1', ['buffalo 7', 'elephant 8'], []],
  ['nut 0 withered, banana 4, grass 3', ['elephant 7', 'buffalo 2'], ['elephant.eat', 'round.forage']],
  ['grass 0 withered, nut 1', ['elephant 7', 'buffalo 2'], ['buffalo.eat']],
  ['banana 0 withered, nut 1', ['elephant 7', 'monkey 2'], ['monkey.eat']],
  ['nut 1, banana 6 harvest', ['elephant 7', ''], ['harvest.first']],
  ['nut 1', ['elephant 9, tiger 8', 'buffalo 4', 'monkey 4'], ['tiger.hunt']],
  ['nut 1', ['tiger 8, buffalo 2', 'elephant 9'], ['feed.leave']],
  ['grass 3', ['buffalo 4, monkey 4', ''], ['tie.seat']],
  ['grass 3, grass 2, grass 2', ['buffalo 4, cub', 'buffalo 4, buffalo 5'], ['tie.pair']],
  ['grass 3, banana 2', ['buffalo 4, cub', ''], ['cub.eat']],
  ['grass 3', ['bat, buffalo 2', ''], ['bat.weaken', 'bat.weaken']],
  ['grass 3, grass 2, banana 4', ['warthog 1', ''], ['warthog.eat']],
  ['grass 3, grass 2', ['warthog 1', 'warthog 1'], ['feed.order']],
  ['grass 5 harvest', ['vulture, buffalo 2', ''], ['vulture.strike']],
  ['grass 3', ['elephant 7', 'tiger 4'], ['round.forage']],
  ['grass 3', ['vulture', 'buffalo 2'], ['vulture.two-players']],
  ['nut 1', ['vulture, buffalo 2', 'elephant 9', ''], ['vulture.scavenge']],
  ['nut 1', ['elephant 9, elephant 8', 'snake, monkey 2'], ['snake.scare']],
])('%s with %j rests on the rulings of %j', async (plants, plays, clauses) => {
  const { rulings } = await resolve((await testApp()).call, sheet(plants, plays))
  expect(rulings.map(({ clause }) => clause)).toEqual(clauses)
})

test('it names each option that would change the answer, starting from the store’s', async () => {
  const { call, services } = await testApp()
  const table = sheet('grass 3, nut 1', ['elephant 9, elephant 8', 'snake, buffalo 2'])
  expect(await resolve(call, table)).toMatchObject({
    reading: { result: { points: [1, 0] } },
    alternatives: [{ options: { snakeAtPair: 'nobody' }, result: { points: [1, 3] } }],
  })
  expect((await resolve(call, sheet('grass 3', ['buffalo 2', '']))).alternatives).toEqual([])

  await services.settings.update((settings) => ({
    ...settings,
    options: { ...DEFAULT_OPTIONS, snakeAtPair: 'nobody' },
  }))
  expect(await resolve(call, table)).toMatchObject({
    reading: { result: { points: [1, 3] } },
    alternatives: [{ options: { snakeAtPair: 'next-strongest' } }],
  })
})

test('any part of a real table can be resolved', async () => {
  const { call } = await testApp()
  const random = new Random(1)
  const some = (name) => random.pick([name, undefined])
  for (let seed = 0; seed < 4; seed++) {
    for (const { plants, seats } of sheetsOf(randomGame(2 + seed, seed))) {
      const part = seats.map(({ up, down }) => ({ up: some(up), down: some(down), hand: [] }))
      const { reading, moments } = await resolve(call, { plants, seats: part, choices: [] })
      expect(moments.at(-1).frame.seats.map(({ points }) => points)).toEqual(reading.result.points)
    }
  }
})

test('it keeps score for a whole game, and saving again brings the same file up to date', async () => {
  const { call, services } = await testApp()
  const real = randomGame(3, 4)
  const sheets = sheetsOf(real)
  const outcome = outcomeOf(walkLine(real))
  const verdict = await call('referee.resolve', { game: gameOf(...sheets), at: sheets.length - 1 })
  expect(verdict).toMatchObject({ winners: outcome.winners, reading: { result: { points: outcome.points } } })
  expect(await services.library.ids()).toEqual([])

  const { id } = await call('referee.save', { game: gameOf(sheets[0], sheet('', ['', '', ''])) })
  expect(sheetsOf(await services.gameStore.read(id))).toEqual([sheets[0]])
  await call('referee.save', { game: gameOf(...sheets), id })
  expect(await services.library.ids()).toEqual([id])
  expect(outcomeOf(walkLine(await services.library.read(id)))).toEqual(outcome)
})

const TABLE = sheet('grass 3, grass 2, banana 2, nut 1', ['buffalo 7, monkey 2', 'elephant 8, tiger 4'])

test('a table follows the store’s box while it fits, and otherwise keeps the cards that it was entered with', async () => {
  const { call } = await testApp()
  const { cards: lastCards, reading } = await resolve(call, TABLE)
  const heardWith = async (changes) => {
    await call('store.change', { cards: { ...lastCards, ...changes } })
    return call('referee.resolve', { game: gameOf(TABLE), at: 0, lastCards })
  }
  const fitting = await heardWith({ tiger: { strength: [4, 6, 9] } })
  expect([fitting.cards.tiger.strength, fitting.boxChanged]).toEqual([[4, 6, 9], undefined])
  for (const changes of [
    { grass: { ...lastCards.grass, normal: Array(12).fill(1) } },
    { tiger: { strength: [5, 6, 9] } },
  ]) {
    expect(await heardWith(changes)).toMatchObject({ cards: lastCards, reading, boxChanged: true })
  }
})

test('it tells a game that goes on from another dispute, and a saved game from a binned one', async () => {
  const { call } = await testApp()
  const { id } = await call('referee.save', { game: gameOf(TABLE) })
  const standing = (...sheets) => call('referee.standing', { game: gameOf(...sheets), id })
  expect(await standing(TABLE)).toBe('same')
  expect(await standing(TABLE, sheet('', ['', '']))).toBe('same')
  expect(await standing(TABLE, sheet('nut 2', ['', '']))).toBe('earlier')
  expect(await standing({ ...TABLE, plants: ['grass 4'] })).toBe('other')
  expect(await standing({ ...TABLE, seats: [...TABLE.seats].reverse() })).toBe('other')
  expect(await standing(sheet('grass 3', ['', '', '']))).toBe('none')
  await call('library.delete', { ids: [id] })
  expect(await standing(TABLE)).toBe('none')
})

test('after a correction to an earlier round, a choice stays, but is no longer called the usual one', async () => {
  const { call } = await testApp()
  const { id } = await call('entry.start', { details: gameOf(TABLE).details })
  const second = sheet('banana 3, nut 2', ['monkey 5, bat', 'elephant 7, elephant 9'])
  await call('entry.write', { id, at: 0, sheet: TABLE })
  await call('entry.write', { id, at: 1, sheet: second })
  const monkeyTakes = async () => {
    const { choices } = (await call('entry.view', { id, at: 1 })).reading
    const { answers, chosen, usual } = choices.find(({ actor }) => actor.card.species === 'monkey')
    return [answers[chosen].move.plant, answers[usual].move.plant]
  }
  expect(await monkeyTakes()).toEqual(['banana 3', 'banana 3'])
  await call('entry.write', { id, at: 0, sheet: { ...TABLE, plants: [...TABLE.plants, 'banana 4'] } })
  expect(await monkeyTakes()).toEqual(['banana 3', 'banana 4'])
})

test('two seats cannot be given one name', async () => {
  const { call } = await testApp()
  const { details } = gameOf(TABLE)
  const twins = { ...details, players: details.players.map((player) => ({ ...player, name: 'Amy' })) }
  const { id } = await call('entry.start', { details })
  await expect(call('entry.start', { details: twins })).rejects.toThrow('Seats 1 and 2 have the same name')
  await expect(call('entry.details', { id, at: 0, details: twins })).rejects.toThrow('same name')
  await expect(call('referee.save', { game: { details: twins, sheets: [TABLE] } })).rejects.toThrow('same name')
})

test('a referee’s draft of format version 1 opens whole', async () => {
  const { referee } = JSON.parse(
    readFileSync(join(__dirname, '../../storage/fixtures/home-version-1/drafts.json'), 'utf8'),
  ).drafts
  expect(refereeDraftSchema.parse(referee)).toEqual(referee)
  expect((await (await testApp()).call('referee.resolve', referee)).reading.result.points).toEqual([3, 2])
})

test.each([
  ['grass 3', ['buffalo 5', 'tiger 6'], 'gets nothing: Yellow’s tiger 6 goes first and eats it.', 'tiger.hunt', 0],
  [
    'grass 3',
    ['buffalo 5', 'buffalo 6'],
    'Yellow’s buffalo 6 goes first and leaves no grass or banana.',
    'feed.order',
    0,
  ],
  ['grass 3', ['buffalo 5', 'buffalo 6, buffalo 5'], 'Yellow’s buffalo pair (5) goes first', 'tie.pair', 0],
  [
    'nut 1',
    ['buffalo 5', 'tiger 4'],
    'no grass or banana on the table, and then Yellow’s tiger 4 eats it.',
    'buffalo.fallback',
    0,
  ],
  ['grass 3', ['buffalo 5', 'snake'], 'gets nothing: Yellow’s snake scares off', 'snake.scare', 0],
  ['grass 5 harvest', ['buffalo 5', 'vulture'], 'Yellow’s vulture takes them both.', 'vulture.strike', 0],
  [
    'grass 5 harvest',
    ['vulture', 'buffalo 5'],
    'takes both Yellow’s buffalo 5 and the harvest grass 5',
    'vulture.strike',
    8,
  ],
  ['grass 3', ['buffalo 5', 'vulture'], 'which still counts after Yellow’s vulture eats it.', 'buffalo.eat', 3],
  ['banana 2', ['buffalo 5', ''], 'eats banana 2, as there is no grass left for it.', 'buffalo.fallback', 2],
  ['grass 2, grass 3', ['warthog 1', ''], 'eats grass 3 and grass 2.', 'warthog.eat', 5],
  ['grass 3', ['cub, buffalo 5', ''], 'Red’s cub gets nothing: Red’s buffalo 5 goes first', 'cub.eat', 0],
  ['grass 3', ['cub', ''], 'only with an elephant', 'cub.escort', 0],
  ['grass 3', ['tiger 4', 'buffalo 5'], 'is too late', 'tiger.hunt', 0],
])('with %s and %j, the first card’s verdict says “%s”', async (plants, plays, words, clause, points) => {
  const { cardVerdicts, doubts } = await resolve((await testApp()).call, sheet(plants, plays))
  expect(cardVerdicts[0].text.en).toContain(words)
  expect([cardVerdicts[0].rules[0], cardVerdicts[0].points, doubts]).toEqual([clause, points, []])
})

test.each([
  ['grass 3', ['buffalo 7', 'buffalo 6', 'bat'], ['choice']],
  ['grass 3, grass 2', ['buffalo 2', 'buffalo 6', 'buffalo 7'], []],
  ['grass 3, grass 2', ['buffalo 2', 'buffalo 6', ''], ['choice']],
  ['grass 3, nut 1', ['buffalo 2, buffalo 3', 'elephant 7, bat', 'elephant 10'], []],
  ['grass 3', ['buffalo 4', 'buffalo 4', ''], ['leader']],
  ['grass 3, nut 1', ['buffalo 7', 'elephant 7', ''], []],
  ['grass 3', ['buffalo 4', 'vulture', ''], ['players']],
])('with %s and %j, the first card’s verdict waits for %j', async (plants, plays, asked) => {
  const { call } = await testApp()
  const game = gameOf(sheet(plants, plays))
  const { doubts } = await call('referee.resolve', { game, at: 0, untold: ['players', 'leader'] })
  expect(doubts.filter(({ sways }) => sways.includes('0 up')).map(({ about }) => about)).toEqual(asked)
})

test('a verdict that waits for nothing is the same whatever the players chose', async () => {
  const { call } = await testApp()
  const random = new Random(2)
  let [sure, unsure] = [0, 0]
  for (let seed = 0; seed < 4; seed++) {
    for (const { plants, seats } of sheetsOf(randomGame(2 + seed, seed))) {
      const table = { plants, seats: seats.map(({ up, down }) => ({ up, down, hand: [] })), choices: [] }
      const first = await resolve(call, table)
      let last = first
      for (let open; (open = last.reading.choices.find(({ given }) => !given)); last = await resolve(call, table)) {
        table.choices.push(random.pick(open.answers).move)
      }
      const isSure = (subject) => !first.doubts.some(({ sways }) => sways.includes(subject))
      if (isSure('result')) expect(last.reading.result.points).toEqual(first.reading.result.points)
      first.cardVerdicts.forEach(({ seat, side, points }, at) => {
        if (!isSure(`${seat} ${side}`)) return unsure++
        sure++
        expect(last.cardVerdicts[at].points).toBe(points)
      })
      const won = last.cardVerdicts.filter(
        ({ seat, side, card }) => side === 'up' || !seats[seat].up.startsWith(card.species),
      )
      expect(won.reduce((sum, { points = 0 }) => sum + points, 0)).toBe(
        last.reading.result.points.reduce((a, b) => a + b),
      )
    }
  }
  expect(Math.min(sure, unsure)).toBeGreaterThan(20)
})
