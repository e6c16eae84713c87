import { describe, expect, it } from 'vitest'
import { sameChoice } from '@shared/record/review'
import { playedOption } from '@shared/record/review-summary'
import { faultWords } from '@shared/words/review'
import { unnamedPlayers } from '@shared/game/seats'
import { answer, defaultChoice, legalAnswers, reveal, WHOLE_ROW } from '../../engine'
import { nameChoice } from '../search/choices'
import { gradeDecision } from '../workers/review'
import { inline } from '../testing/pools'
import { layPosition } from '../../replay/position'
import { CUT_OFFS, gradeOf } from './grades'

function grade(state, choice, samples = 500) {
  const options = legalAnswers(state)
  const played = options.find((option) => sameChoice(nameChoice(state, option).choice, choice))
  return gradeDecision({ state, options, played }, { seed: 1, samples }, { pool: inline })
}

/** A round of two-card plays, resolved by default up to the first real question of a kind. */
function askedFor(ask, plants, plays, more = {}) {
  const table = plays.map((play) => ({ up: play.split(', ')[0], down: play.split(', ')[1] }))
  const state = layPosition({ plants: plants.split(', '), seats: table, ...more }, more)
  reveal(state)
  while (state.ask !== ask || legalAnswers(state).length < 2) answer(state, defaultChoice(state))
  return state
}

describe('planted blunders', () => {
  it('finds prey laid in front of a vulture, and says why in both languages', async () => {
    const hand = ['buffalo 7', 'bat', 'elephant 10', 'monkey 5', 'snake', 'tiger 8']
    const plants = ['grass 5 harvest', 'grass 2', 'banana 4', 'nut 3']
    const state = layPosition({ plants, seats: [{ up: 'vulture', down: 'elephant 7' }, { hand }] })
    const decision = await grade(state, { up: 'buffalo 7', down: 'bat' })
    expect(decision.grade).toBe('blunder')
    expect(Object.values(decision.best)).not.toContain('buffalo 7')
    expect(playedOption(decision).reasons[0]).toMatchObject({ fortune: 'struck', clause: 'vulture.strike' })
    expect(decision.idea).toMatchObject({ theme: 'took-the-bait', by: { seat: 0, card: { species: 'vulture' } } })
    const words = faultWords(decision, unnamedPlayers(2))
    expect(words.en).toMatch(/^Red showed the vulture, and your buffalo 7 was (usually )?the prey that reached for/)
    expect(words.en).toMatch(/Your buffalo 7 is taken by a vulture at the bait in \d+% of deals/)
    expect(words['zh-TW']).toMatch(/你的水牛7在 \d+% 的牌況中被禿鷹叼走/)
  })

  it('names a tiger that was showing, and none that was not', async () => {
    const hand = ['buffalo 5', 'bat', 'elephant 10', 'elephant 9', 'elephant 7', 'snake']
    const table = (up, down) =>
      layPosition({ plants: ['grass 2', 'banana 2', 'nut 3'], seats: [{ up, down }, { hand }] })
    const played = { up: 'buffalo 5', down: 'elephant 7' }
    expect((await grade(table('tiger 8', 'elephant 7'), played)).idea).toMatchObject({
      theme: 'fed-a-tiger',
      card: { species: 'buffalo' },
      by: { seat: 0, card: { species: 'tiger', strength: 8 } },
    })
    expect((await grade(table('elephant 7', 'tiger 8'), played)).idea?.theme).not.toBe('fed-a-tiger')
  })

  it('finds a vulture that should have been hidden', async () => {
    const hand = ['vulture', 'elephant 7', 'snake', 'bat', 'cub', 'tiger 4']
    const state = layPosition({ plants: ['grass 5 harvest', 'grass 2', 'banana 4', 'nut 3'], seats: [{ hand }, {}] })
    const { idea } = await grade(state, { up: 'vulture', down: 'elephant 7' }, 3000)
    expect(idea).toEqual({ theme: 'wrong-card-up', card: { species: 'vulture' } })
  })

  it('finds a withered plant that throws the game away, with no doubt in the last round', async () => {
    const last = { round: 9, points: [20, 22] }
    const state = askedFor('plant', 'grass 4, grass 0 withered', ['buffalo 7, tiger 4', 'tiger 4, tiger 6'], last)
    expect(await grade(state, 'grass 0 withered')).toMatchObject({
      grade: 'blunder',
      best: 'grass 4',
      loss: 1,
      error: 0,
    })
    expect(await grade(state, 'grass 4')).toMatchObject({ grade: 'best', loss: 0 })
  })

  it('finds a bat that feeds its own buffalo to a tiger', async () => {
    const state = askedFor('bat', 'grass 4, nut 1', ['buffalo 7, bat', 'tiger 6, elephant 9'])
    const decision = await grade(state, { seat: 0, card: 'up' })
    expect(decision).toMatchObject({ kind: 'bat', grade: 'blunder', best: { seat: 1, card: 'down' } })
    expect(playedOption(decision).reasons[0]).toMatchObject({ fortune: 'hunted', clause: 'tiger.hunt', share: 1 })
    expect(decision.idea).toMatchObject({ theme: 'fed-a-tiger', share: 1, by: { seat: 1 } })
  })

  it('finds a warthog that takes the poorer row', async () => {
    const state = askedFor('warthog', 'grass 0 withered, grass 2, banana 4, banana 4', [
      'warthog 1, tiger 4',
      'tiger 4, tiger 6',
    ])
    expect(await grade(state, 'grass')).toMatchObject({
      kind: 'warthog',
      grade: expect.stringMatching(/mistake|blunder/),
      best: 'banana',
      idea: { theme: 'poorer-food' },
    })
  })

  it('finds a vulture that takes the leaner prey', async () => {
    const plays = ['vulture, elephant 9', 'buffalo 7, monkey 2', 'elephant 7, elephant 8']
    const state = askedFor('scavenge', 'nut 1', plays, { round: 9, points: [10, 13, 0] })
    expect(await grade(state, { seat: 1, card: 'down' })).toMatchObject({
      grade: 'blunder',
      best: { seat: 1, card: 'up' },
    })
  })
})

it('is no less sure of a loss where the plants all but always end the game this round', async () => {
  const hand = ['buffalo 7', 'bat', 'elephant 10', 'monkey 5', 'snake', 'tiger 8']
  const plants = ['grass 4', 'banana 4', 'banana 2', 'nut 3']
  const state = layPosition({ plants, round: 8, seats: [{ up: 'elephant 7', down: 'tiger 4' }, { hand }] })
  state.turned.fill(WHOLE_ROW)
  const { error, grade: earned } = await grade(state, { up: 'bat', down: 'snake' }, 3000)
  expect(earned).toBe('blunder')
  expect(error).toBeLessThan(0.04)
})

describe('grades', () => {
  it('rise with the loss', () => {
    const { inaccuracy, mistake, blunder } = CUT_OFFS[4]
    const grades = [inaccuracy / 2, inaccuracy, mistake, blunder].map((loss) => gradeOf({ loss, error: 0 }, 4))
    expect(grades).toEqual(['fine', 'inaccuracy', 'mistake', 'blunder'])
  })

  it('blame nothing that is inside the sampling error', () => {
    expect(gradeOf({ loss: 0.3, error: 0.16 }, 4)).toBe('fine')
  })
})
