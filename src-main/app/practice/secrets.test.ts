import { describe, expect, it } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { answerFor } from '@shared/game/question'
import { ROOT } from '@shared/record/record'
import { newPracticeGame, practiceGameOf, withMove } from './game'
import { testApp } from '../testing/app'
import { setupOf } from '../testing/practice'

const play = (seat, up, down) => ({ kind: 'play', seat, up, down })
const OWN_CARDS = ['elephant 9', 'buffalo 5', 'monkey 3', 'tiger 6', 'snake', 'cub', 'buffalo 7', 'monkey 5']
const RIVAL_CARDS = ['elephant 7', 'elephant 8', 'buffalo 2']
const PLANTS = ['grass 3', 'banana 2', 'nut 1', 'nut 2', 'nut 3', 'grass 2', 'banana 3', 'grass 4']

function stacked(deck, top) {
  const rest = [...deck]
  for (const name of top) rest.splice(rest.indexOf(name), 1)
  return [...top, ...rest]
}

/** Seat 1 leads and holds `secret` too. Past the stacked cards, `seed` orders every deck. */
function gameWith(setup, seed, secret) {
  const shuffled = newPracticeGame({ ...setup, leader: 1 }, STAND_INS, seed, '2025-01-01')
  const { decks, plants } = shuffled.deal
  const deal = {
    decks: [stacked(decks[0], OWN_CARDS), stacked(decks[1], [...RIVAL_CARDS, ...secret])],
    plants: stacked(plants, PLANTS),
  }
  return practiceGameOf({ ...shuffled, deal, nodes: [], nextId: 1, practice: { ...shuffled.practice, at: ROOT } })
    .record
}

/** Everything that seat 0 is sent, from the deal to its turn in round 2. The rival's cards are laid for it. */
async function everythingSent(setup, seed, secret) {
  const { call, services, events } = await testApp()
  const id = await services.gameStore.create(gameWith(setup, seed, secret))
  const sent = []
  async function ask(method, params = {}) {
    const reply = await call(method, { id, ...params }).catch(({ code, text }) => ({ code, text }))
    sent.push([method, reply])
    return reply
  }
  const rivalMoves = (choose) => services.gameStore.edit(id, (record) => withMove(practiceGameOf(record), choose))

  async function lookAround() {
    const { at, asking } = await ask('practice.view')
    await ask('practice.lobby')
    await ask('practice.hint', { at })
    await ask('practice.answer', { at, move: play(1, 'bat', 'vulture') })
    await ask('practice.answer', { at, move: play(0, 'bat', 'vulture') })
    const { question } = await ask('practice.uncover', { at })
    return { at, question: asking?.question ?? question }
  }

  await ask('practice.view')
  await rivalMoves(play(1, 'elephant 7', 'elephant 8'))
  const first = await lookAround()
  await ask('practice.answer', { at: first.at, move: play(0, 'tiger 6', 'snake') })
  await ask('practice.takeBack')
  await ask('practice.answer', { at: first.at, move: play(0, 'tiger 6', 'snake') })
  await rivalMoves(play(1, 'buffalo 2', secret[0]))
  const second = await lookAround()
  expect(answerFor(second.question, play(0, 'buffalo 7', 'cub'))).toBeDefined()
  // The folder's watcher sends this empty event at times of its own.
  const told = events.filter(({ name }) => name !== 'library.changed')
  return JSON.stringify([sent, told]).replaceAll(id, 'ID')
}

const ONE = [11, ['bat', 'vulture', 'tiger 8']]
const OTHER = [22, ['warthog 1', 'monkey 2', 'snake']]

// The coach has no messages of its own: the window makes them from these replies and the rulebook.
describe('two games that differ only in what a seat cannot see', { timeout: 60_000 }, () => {
  it.each(['strong', 'person'])('look the same to it in every reply and hint, against a %s', async (rival) => {
    const setup = setupOf('person', rival)
    const sent = await everythingSent(setup, ...ONE)
    expect(sent).toContain('"advice"')
    expect(await everythingSent(setup, ...OTHER)).toBe(sent)
  })

  it('do look different with open hands', async () => {
    const setup = { ...setupOf('person', 'strong'), openHands: true }
    expect(await everythingSent(setup, ...OTHER)).not.toBe(await everythingSent(setup, ...ONE))
  })

  it('never show a bot’s hand or its hint', async () => {
    const { call, services } = await testApp()
    const id = await services.gameStore.create(gameWith(setupOf('person', 'random'), ...ONE))
    const { at } = await call('practice.view', { id })
    for (const method of ['practice.uncover', 'practice.hint'])
      await expect(call(method, { id, at })).rejects.toMatchObject({ code: 'not-asked' })
  })

  it('show no hand to a what-if, unless it is the viewer’s or all hands were asked for', async () => {
    const { call, services } = await testApp()
    const id = await services.gameStore.create(gameWith(setupOf('person', 'person'), ...ONE))
    const { at: after } = await call('practice.view', { id })
    const { at } = await call('practice.answer', { id, at: after, move: play(1, 'elephant 7', 'bat') })
    for (const viewer of ['public', 0])
      await expect(call('study.ask', { id, after, viewer })).rejects.toMatchObject({ code: 'hand-secret' })
    for (const viewer of ['all', 1]) expect((await call('study.ask', { id, after, viewer })).question.seat).toBe(1)

    expect((await call('practice.view', { id })).takeBackHides).toBe(false)
    expect((await call('practice.answer', { id, at, move: play(0, 'tiger 6', 'snake') })).takeBackHides).toBe(true)
  })

  it('get the same move from a bot that cannot tell them apart', async () => {
    const { call, services } = await testApp()
    const moves = []
    for (const [, secret] of [ONE, OTHER]) {
      const game = practiceGameOf(gameWith(setupOf('strong', 'person'), 1, secret))
      const id = await services.gameStore.create(withMove(game, play(1, 'elephant 7', secret[0])))
      await call('practice.advance', { id, at: (await call('practice.view', { id })).at })
      moves.push((await services.gameStore.read(id)).nodes.find(({ seat }) => seat === 0))
    }
    expect(moves[0]).toMatchObject({ kind: 'play' })
    expect(moves[1]).toEqual(moves[0])
  })
})
