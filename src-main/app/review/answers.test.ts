import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test, vi } from 'vitest'
import { amendRecord } from '@shared/settings/card-amendment'
import { sharedPool } from '../../analysis/workers/pool'
import { REVIEW_BUDGET } from '../../analysis/workers/review'
import { inline } from '../../analysis/testing/pools'
import { EXPORT_FORMATS } from '../../export/formats'
import { parseGameText } from '../../formats/game-text'
import { parseReplayFile } from '../../formats/replay-file'
import { FRIDAY } from '../../formats/testing/games'
import { testApp } from '../testing/app'

const friday = parseGameText(FRIDAY).record

beforeAll(() => {
  vi.spyOn(sharedPool, 'run').mockImplementation(async (name, input) => inline.run(name, input))
  REVIEW_BUDGET.samples = 100
})

async function opened(record) {
  const { call, services, home } = await testApp()
  const id = await services.gameStore.create(record)
  const get = async (viewer = 'all') => (await call('review.get', { id, viewer })).review
  const regraded = () => call('review.regrade', { id }).then(() => get())
  const file = () => JSON.parse(readFileSync(join(home, 'games', id), 'utf8'))
  return { call: (method, params = {}) => call(method, { id, ...params }), get, regraded, file }
}

async function reviewed() {
  const game = await opened(friday)
  await game.call('review.run')
  return game
}

const knownIn = ({ decisions }, round, seat) =>
  decisions
    .find((it) => it.kind === 'play' && it.round === round && it.seat === seat)
    .hand.likely.flatMap(({ name, chance }) => (chance === 1 ? name : []))

test('an answer is saved with the game, the grades follow by themselves, and it can be taken back', async () => {
  const { call, get, regraded, file } = await reviewed()
  const before = await get()
  const [{ round, seat, name: card }] = before.questions
  await call('review.answer', { round, seat, card, held: true })
  expect(file().held).toEqual([{ round, seat, card, held: true }])
  await expect.poll(async () => knownIn(await get(), round, seat), { timeout: 20_000 }).toContain(card)
  expect(await get()).toMatchObject({ behind: false, answers: [{ card, held: true }] })
  expect(file().review.held).toEqual(file().held)

  await call('review.answer', { round, seat, card })
  expect(await regraded()).toEqual(before)
})

test('after an undo the grades say that they are behind, to that seat alone, until they have followed', async () => {
  const { call, get, regraded } = await reviewed()
  const [before, rivals] = [await get(), await get(1)]
  await call('review.answer', { round: 1, seat: 0, card: 'tiger 4', held: true })
  await regraded()
  await call('study.undo')
  expect(await get(0)).toMatchObject({ behind: true, answers: [] })
  expect(await get(1)).toEqual(rivals)
  expect(await regraded()).toEqual(before)
})

test('answers in quick succession all count, and one that cannot be so changes nothing', async () => {
  const { call, regraded, file } = await reviewed()
  const answer = (card, held, seat = 0) => call('review.answer', { round: 1, seat, card, held })
  await Promise.all([answer('tiger 4', true), answer('snake', true), answer('vulture', true, 1)])
  for (const refused of [() => answer('cub', false), () => answer('dragon', true), () => answer('bat', true, 4)])
    await expect(refused()).rejects.toMatchObject({ code: 'impossible-answer' })
  const review = await regraded()
  expect(knownIn(review, 1, 0).sort()).toEqual(['buffalo 7', 'cub', 'snake', 'tiger 4'])
  expect(knownIn(review, 1, 1)).toContain('vulture')
  expect(file().held).toHaveLength(3)
})

test('the cards left settle the last hand, replace those named before, and are never cards that were played', async () => {
  const { call, regraded } = await reviewed()
  const { round, cards } = await call('review.unplayed', { seat: 0 })
  expect([round, cards.length]).toEqual([2, 18])
  const names = cards.map(({ name }) => name)
  await call('review.cardsLeft', { seat: 0, cards: names.slice(0, 4) })
  await call('review.cardsLeft', { seat: 0, cards: names.slice(-4) })
  expect(knownIn(await regraded(), 2, 0).sort()).toEqual([...names.slice(-4), 'tiger 4', 'tiger 6'].sort())
  await expect(call('review.cardsLeft', { seat: 0, cards: ['cub'] })).rejects.toMatchObject({
    code: 'impossible-answer',
  })
  expect((await regraded()).answers).toHaveLength(4)
})

test('a review of the last release opens as outdated, and stays until it is redone', async () => {
  const path = join(import.meta.dirname, '../../analysis/review/fixtures/review-version-1.jbrunch')
  const { call, get, regraded } = await opened(parseReplayFile(readFileSync(path, 'utf8')))
  expect(await regraded()).toMatchObject({ complete: true, outdated: true, questions: [] })
  await call('review.run')
  expect((await get()).outdated).toBe(false)
})

test('answers stay through an edit of the game, and follow a card that gets another number', async () => {
  const { call, file } = await opened(friday)
  await call('review.answer', { round: 1, seat: 0, card: 'tiger 8', held: true })
  await call('entry.remove', { at: 1 })
  expect(amendRecord(file(), { replaces: 'tiger 8', number: 9 }).held).toMatchObject([{ card: 'tiger 9', held: true }])
})

test('a shared file has the answers of just the hands that it shows, and nothing written beside them', () => {
  const held = [0, 1].map((seat) => ({ round: 1, seat, card: 'snake', held: true }))
  const record = { ...friday, held: [...held.map((it) => ({ ...it, by: 'Amy' })), { ...held[0], card: 'Amy' }] }
  const shared = (privacy) => JSON.parse(EXPORT_FORMATS.jbrunch.make(record, { language: 'en', privacy }).text).held
  expect(shared({})).toEqual(record.held)
  expect(shared({ anonymous: true })).toEqual(held)
  expect(shared({ seat: 1 })).toEqual([held[1]])
})
