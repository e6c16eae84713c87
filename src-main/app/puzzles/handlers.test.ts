import { beforeEach, expect, test, vi } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { inline } from '../../analysis/testing/pools'
import { sharedPool } from '../../analysis/workers/pool'
import { REVIEW_BUDGET } from '../../analysis/workers/review'
import { parseGameText } from '../../formats/game-text'
import { temporaryFolder, testApp } from '../testing/app'
import { stockPuzzles, TRAP } from './testing/stock'

const GAME = `Players: Ann, Mei
Round 1
Plants: grass 5 harvest, grass 2, banana 4, nut 3
Ann: vulture, elephant 7
Mei: buffalo 7, warthog; hand buffalo 7, warthog, elephant 10, monkey 5, bat, tiger 8`

/** Self-play finds nothing here unless a test lets it, so that the background costs no time. */
let mines: boolean
const results = new Map()
beforeEach(() => {
  mines = false
  vi.spyOn(sharedPool, 'run').mockImplementation(async (name, input, signal) => {
    await new Promise(setImmediate)
    signal?.throwIfAborted()
    if (name === 'mineGame' && !mines) return undefined
    const key = JSON.stringify([name, input])
    if (!results.has(key)) results.set(key, await inline.run(name, input))
    if (name === 'mineGame' && results.get(key)) mines = false
    return results.get(key)
  })
})

const play = (choice) => ({ kind: 'play', seat: 1, ...choice })

async function stocked() {
  const home = temporaryFolder()
  const { solutions } = stockPuzzles(home)
  const app = await testApp(home)
  const next = (wish = {}) => app.call('puzzles.next', wish)
  const answer = ({ id }, choice) => app.call('puzzles.answer', { id, move: choice && play(choice) })
  return { ...app, solutions, next, answer }
}

test('a wrong answer is played out and explained, only the first try counts, and the puzzle comes back', async () => {
  const { call, next, answer, solutions } = await stocked()
  const first = await next()
  const wrong = await answer(first, TRAP)
  expect(wrong).toMatchObject({ passed: false, answer: { idea: { theme: 'took-the-bait' } } })
  expect(wrong.moments.map(({ step }) => step.kind)).toContain('strike')
  for (const solution of solutions) expect((await answer(first, solution)).passed).toBe(true)
  expect(await call('puzzles.score')).toMatchObject({ tried: 1, solved: 0, missed: 1 })

  const difficulties = []
  for (let n = 0; n < 3; n++) {
    const puzzle = await next()
    difficulties.push(puzzle.difficulty)
    expect(puzzle.isBack).toBe(false)
    await answer(puzzle, solutions[0])
  }
  expect(difficulties).toEqual([1, 1, 2])
  expect(await next()).toMatchObject({ id: first.id, isBack: true })
})

test('the puzzle and the score are each learner’s own, and outlast the app', async () => {
  const { app, home, call, next, answer } = await stocked()
  expect((await answer(await next())).passed).toBe(true)
  const guests = await next()
  await call('learners.add', { name: 'Mei' })
  expect(await call('puzzles.score')).toMatchObject({ tried: 0, missed: 0 })
  const meis = await next()
  expect(meis.id).not.toBe(guests.id)
  await app.close()

  const again = await testApp(home)
  expect((await again.call('puzzles.next')).id).toBe(meis.id)
  expect((await again.call('puzzles.next', { skip: true })).id).not.toBe(meis.id)
  await again.call('learners.choose', { id: 0 })
  expect((await again.call('puzzles.next')).id).toBe(guests.id)
  expect(await again.call('puzzles.score')).toMatchObject({ tried: 1, solved: 0, missed: 1 })
})

test('a change of box puts the old puzzles away', async () => {
  const { call, next } = await stocked()
  await next()
  await call('store.change', { cards: { ...STAND_INS, tiger: { strength: [5, 7, 9] } } })
  expect(await next()).toBeNull()
  mines = true
  expect((await next()).text).toContain('tiger 5 7 9')
})

test('what cannot be answered is refused, and not scored', async () => {
  const { call, next, answer } = await stocked()
  await expect(answer(await next(), { up: 'cub', down: 'bat' })).rejects.toThrow('not one of the choices')
  await expect(answer({ id: 'gone' }, TRAP)).rejects.toThrow('no longer open')
  expect((await call('puzzles.score')).tried).toBe(0)
})

test('a learner’s own mistake is set once, unasked, and to nobody else', async () => {
  const { call, next, answer, services, solutions } = await stocked()
  await services.gameStore.create(parseGameText(GAME).record)
  await call('learners.add', { name: 'MEI' })
  const first = await next()
  await vi.waitFor(() => expect([...results.keys()].join()).toContain('mineMistake'), 60_000)
  await answer(first, solutions[0])
  const own = await next()
  expect(own).toMatchObject({ theme: 'took-the-bait', from: { inferred: false } })
  expect(own.text).not.toMatch(/elephant 7|Ann|Mei/)
  expect((await answer(own)).tempting.option.choice).toEqual(TRAP)
  for (let n = 0; n < 3; n++) expect((await next({ skip: true })).from).toBeUndefined()
  await call('learners.add', { name: 'Ann' })
  for (let n = 0; n < 3; n++) expect((await next({ skip: true })).from).toBeUndefined()
})

test('puzzles on a habit start with that player’s mistakes, in place of the puzzle that waits', async () => {
  const { call, next, services } = await stocked()
  const id = await services.gameStore.create(parseGameText(GAME).record)
  REVIEW_BUDGET.samples = 60
  await call('review.run', { id })
  await next()
  expect(await next({ theme: 'fed-a-tiger', player: 'mei' })).toBeNull()
  expect(await next({ theme: 'took-the-bait', player: 'mei' })).toMatchObject({ from: { game: id } })
})
