import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { MAX_FILE_BYTES } from '@shared/record/record'
import { sharedPool } from '../../analysis/workers/pool'
import { REVIEW_BUDGET } from '../../analysis/workers/review'
import { inline } from '../../analysis/testing/pools'
import { parseGameText } from '../../formats/game-text/parse'
import { MAX_JSON_VALUES } from '../../formats/json'
import { FRIDAY } from '../../formats/testing/games'
import { testApp } from '../testing/app'

const blunder = (hand = 'snake, bat, cub, tiger 4') => `Players: Red, Green
Round 1
Plants: grass 5 harvest, grass 2, banana 4, nut 3
Red: vulture, elephant 7; hand vulture, elephant 7, ${hand}
Green: buffalo 7, snake; hand buffalo 7, snake, elephant 10, monkey 5, bat, tiger 8`

/** The node of Green's play. */
const node = 4

beforeAll(() => {
  vi.spyOn(sharedPool, 'run').mockImplementation(async (name, input, signal) => {
    signal?.throwIfAborted()
    return inline.run(name, input)
  })
  REVIEW_BUDGET.samples = 60
})

async function reviewed(text = blunder()) {
  const app = await testApp()
  const id = await app.services.gameStore.create(parseGameText(text).record)
  await app.call('review.run', { id })
  return { ...app, id, get: (viewer = 'all') => app.call('review.get', { id, viewer }) }
}

describe('a review in the app', () => {
  it.each([
    ['bytes', (text) => 'x'.repeat(MAX_FILE_BYTES - text.length - 200)],
    ['values', (text) => Array(MAX_JSON_VALUES - text.match(/[,{[]/g).length - 20).fill(0)],
  ])('that would take the file past its limit of %s is shown, says so, and blocks no save', async (_, fill) => {
    const { call, services, events, home } = await testApp()
    const { record } = parseGameText(blunder())
    const id = await services.gameStore.create({ ...record, extra: fill(JSON.stringify(record)) })
    await call('review.run', { id })
    await call('study.note', {
      id,
      place: { scope: 'step', at: { node } },
      change: { words: { was: '', text: 'later' } },
    })
    expect(events.filter(({ name }) => name === 'problem')).toMatchObject([{ payload: { code: 'review-not-kept' } }])
    expect((await call('review.get', { id, viewer: 'all' })).review.complete).toBe(true)
    const { notes, extra } = JSON.parse(readFileSync(join(home, 'games', id), 'utf8'))
    expect([notes[0].text, extra.length]).toEqual(['later', fill(JSON.stringify(record)).length])
  })

  it('is kept in the game’s file, beside the user’s marks and outside the undo history', async () => {
    const { call, id, home, events, get } = await reviewed()
    await call('study.note', { id, place: { scope: 'step', at: { node } }, change: { mark: '!!' } })
    await call('review.run', { id })
    const file = JSON.parse(readFileSync(join(home, 'games', id), 'utf8'))
    expect(file.notes).toMatchObject([{ mark: '!!' }])
    expect(file.review.decisions[1]).toMatchObject({ node, grade: 'blunder' })
    const { done, total } = events.filter(({ name }) => name === 'review.progress').at(-1).payload
    expect(done).toBe(total)
    await call('study.undo', { id })
    expect((await get()).review).toMatchObject({ complete: true, decisions: file.review.decisions })
  })

  it('shows a seat the same whatever the other hand held', async () => {
    const [one, other] = [await reviewed(), await reviewed(blunder('monkey 2, monkey 3, buffalo 6, warthog'))]
    expect(await other.get(1)).toEqual(await one.get(1))
    expect(await other.call('review.retry', { id: other.id, node })).toEqual(
      await one.call('review.retry', { id: one.id, node }),
    )
    expect(await other.get()).not.toEqual(await one.get())
  })

  it('survives a branch, and goes stale once that is the main line', async () => {
    const { call, id, get } = await reviewed()
    const { moves } = await call('review.detail', { id, node })
    const { nodes } = await call('study.play', { id, after: node - 1, move: moves[0] })
    expect((await get()).review.complete).toBe(true)
    await call('study.promoteBranch', { id, node: nodes[0] })
    expect(await get()).toEqual({ review: null, stale: true })
    await expect(call('review.detail', { id, node })).rejects.toMatchObject({ code: 'not-reviewed' })
  })

  it('keeps nothing when it is cancelled', async () => {
    const { call, services, connection } = await testApp()
    const id = await services.gameStore.create(parseGameText(blunder()).record)
    const reply = connection.call(99, JSON.stringify({ method: 'review.run', params: { id } }))
    connection.cancel(99)
    expect(JSON.parse(await reply)).toHaveProperty('problem')
    expect(await call('review.get', { id, viewer: 'all' })).toEqual({ review: null, stale: false })
  })

  it('tells what was really there', async () => {
    const { call, id } = await reviewed()
    const { hindsight } = await call('review.detail', { id, node })
    expect(hindsight.unseen).toEqual([{ seat: 0, cards: [{ species: 'elephant', strength: 7 }] }])
    expect(hindsight.outcomes.at(-1)).toMatchObject({
      points: 0,
      reasons: [{ fortune: 'scared', clause: 'snake.scare' }],
    })
  })
})

describe('retrying a mistake', () => {
  it('passes every choice that is good enough, and no other', async () => {
    const { call, id, get } = await reviewed()
    const { question } = await call('review.retry', { id, node })
    const attempts = []
    for (const { move } of question.answers)
      attempts.push({ move, ...(await call('review.attempt', { id, node, move })) })
    const passing = attempts.filter(({ grade }) => grade === 'best' || grade === 'fine')
    expect(passing.length).toBeGreaterThan(1)
    expect(passing.map(({ option }) => option.choice)).toContainEqual((await get()).review.decisions[1].best)
    expect(passing.flatMap(({ move }) => [move.up, move.down])).not.toContain('buffalo 7')
    const move = { kind: 'play', seat: 1, up: 'cub', down: 'bat' }
    await expect(call('review.attempt', { id, node, move })).rejects.toMatchObject({ code: 'not-an-option' })
  })

  it('offers the likely hand in place of an unknown one', async () => {
    const { call, id, get } = await reviewed(FRIDAY)
    const { question } = await call('review.retry', { id, node: (await get()).review.decisions[0].node })
    expect(question.hand.map(({ species }) => species)).toEqual(
      (await get()).review.decisions[0].hand.likely.map(({ card }) => card.species),
    )
    expect(question.answers.length).toBeGreaterThan(2)
  })
})
