import { describe, expect, it } from 'vitest'
import { BOT_NAMES } from '@shared/game/bots'
import { unnamedPlayers } from '@shared/game/seats'
import { PASS, Random, reveal } from '../../engine'
import { outcomeOf, walkLine } from '../../replay/timeline'
import { askBot, askHint } from '../workers/ask'
import { nameChoice } from '../search/choices'
import { Pool } from '../workers/pool'
import { DecisionPoints } from '../review/decisions'
import { readTable } from '../search/reading'
import { simulate } from '../workers/simulate'
import { sum } from '../search/statistics'
import { STYLES } from '../search/styles'
import { inline } from '../testing/pools'
import { withOtherSecrets } from '../testing/secrets'
import { publicView } from '../search/view'
import { layPosition } from '../../replay/position'
import { mixedHouses } from '../../tutor/testing/houses'
import { BOTS } from './bots'
import { playBatch } from './match'
import { randomGame } from './random-game'

const play = (bots, games, recorded = false) =>
  playBatch({ match: { bots, seed: 1, samples: 60 }, first: 0, games, recorded })

describe('bots', () => {
  it('play by any combination of the options, and make the choices that those add', () => {
    const records = mixedHouses(4).flatMap(({ options }, seed) => {
      const match = { bots: ['strong', 'greedy', 'random'].slice(0, 2 + (seed % 2)), seed, samples: 20, options }
      return playBatch({ match, first: 0, games: 1, recorded: true }).records
    })
    expect(records.flatMap((record) => walkLine(record).flags)).toEqual([])
    expect(records.flatMap(({ nodes }) => nodes.map(({ kind }) => kind))).toContain('hunt')
  })

  it.each(['greedy', 'strong'])('%s keeps its bat off its own buffalo, where a bat need not land', (bot) => {
    const seats = [
      { up: 'buffalo 5', down: 'bat' },
      { up: 'tiger 4', down: 'tiger 6' },
    ]
    const state = layPosition({ round: 9, plants: ['grass 4'], seats }, { options: { batLanding: 'optional' } })
    reveal(state)
    expect(BOTS[bot](new Random(1), 20)(state)).toBe(PASS)
  })

  it('play only legal games, which replay to the same scores', () => {
    const { records, points } = play(['strong', 'greedy', 'random'], 3, true)
    const walks = records.map((record) => walkLine(record))
    expect(walks.flatMap((walk) => walk.flags)).toEqual([])
    expect(records.map((record) => record.leader)).toEqual([0, 1, 2])
    expect(points.map((_, seat) => walks.reduce((sum, walk) => sum + outcomeOf(walk).points[seat], 0))).toEqual(points)
  })

  it.each(['greedy', 'strong'])('%s outscores random by far', (bot) => {
    const [own, ...others] = play([bot, 'random', 'random', 'random'], 12).points
    expect(own).toBeGreaterThan(1.3 * Math.max(...others))
  })

  it('answer and hint alike whatever the cards that the seat cannot see', async () => {
    const random = new Random(1)
    const players = unnamedPlayers(3)
    const answers = (state) =>
      Promise.all([
        askHint(state, players, { pool: inline }),
        ...BOT_NAMES.map((bot) => askBot(bot, state, { pool: inline })),
      ])
    for (const { state } of new DecisionPoints(randomGame(3, 1)).decisions.slice(1, 5))
      expect(await answers(withOtherSecrets(state, random))).toEqual(await answers(state))
  })

  it('hints at the vulture when prey has to go for a harvest card, and says why', async () => {
    const hand = ['vulture', 'bat', 'elephant 7', 'monkey 2', 'elephant 8', 'buffalo 2']
    const plants = ['grass 5 harvest', 'grass 2', 'banana 2', 'nut 1']
    const state = layPosition({ plants, seats: [{ up: 'buffalo 7', down: 'monkey 3' }, { hand }] })
    const hint = await askHint(state, unnamedPlayers(2))
    expect(Object.values(nameChoice(state, hint.answer).choice)).toContain('vulture')
    expect(hint.why).toContainEqual({
      clause: 'vulture.strike',
      text: expect.objectContaining({
        en: expect.stringMatching(/^Your vulture takes an animal with its bait in \d+% of deals/),
      }),
    })
  })

  it('tell a careful rival from a careless one by its past plays', () => {
    const read = play(['greedy', 'random'], 10, true).records.map((record) => {
      const { state } = new DecisionPoints(record)
      return readTable(publicView(state)).map(({ styles }) => sum(styles.map((share, i) => share * STYLES[i].slips)))
    })
    expect(read.filter(([greedy, random]) => greedy < random).length).toBeGreaterThanOrEqual(9)
  })
})

describe('simulate', () => {
  const match = { bots: ['greedy', 'random', 'strong'], seed: 7, samples: 10 }

  it('gives the same games on any number of threads, and others for another seed', async () => {
    const result = await simulate(match, 2, { pool: new Pool(2) })
    expect(await simulate(match, 2, { pool: inline })).toEqual(result)
    expect(await simulate({ ...match, seed: 8 }, 2, { pool: inline })).not.toEqual(result)
  })

  it('splits shared wins, and counts every game of an uneven last batch', async () => {
    const progress = []
    const onProgress = (done) => progress.push(done)
    const { seats } = await simulate({ ...match, bots: ['random', 'random'] }, 2500, { pool: inline, onProgress })
    expect(seats[0].winShare + seats[1].winShare).toBeCloseTo(1, 12)
    expect(seats[0].winShare).toBeCloseTo(0.5, 1)
    expect(progress.at(-1)).toBe(2500)
  })
})
