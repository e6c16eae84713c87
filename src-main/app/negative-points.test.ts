import { cardSetSchema, STAND_INS } from '@shared/game/card-set'
import { amendCardSet } from '@shared/settings/card-amendment'
import { appendMoves } from '@shared/record/tree'
import { newRecord, ROOT } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { plantCard } from '@shared/picture/art/plant-card'
import { plantNumbers } from '@shared/picture/paper/card-numbers'
import { LANGUAGES } from '@shared/text/text'
import { cardsSpelled } from '@shared/words/card-spelling'
import { narrate } from '@shared/words/narration'
import { describe, expect, it } from 'vitest'
import { randomGame } from '../analysis/bots/random-game'
import { traitsOf } from '../analysis/search/traits'
import { makeRules } from '../engine'
import { makeGameText, parseGameText } from '../formats/game-text'
import { parseCards } from '../formats/game-text/house-lines'
import { makeReplayFile } from '../formats/replay-file'
import { outcomeOf, timelineOf, walkLine } from '../replay/timeline'
import { readGame } from '../storage/read-game'
import { SOUR } from '../tutor/testing/houses'
import { testApp } from './testing/app'

const { cards } = SOUR

const ALL_LOSE = `Players: Ann, Ben
Cards: withered grass -1 -1 -1; withered banana -12 -2 0; withered nut -1 -1 -1
Options: 1 round
Round 1
Plants: withered grass, banana -12, banana -2, nut -1
Ann: elephant 9, monkey 2
Ben: buffalo 5, monkey 3`

it('only a withered card may be negative', () => {
  expect(cardSetSchema.safeParse(cards).success).toBe(true)
  expect(cardSetSchema.safeParse({ ...cards, nut: { ...cards.nut, harvest: [-1, 4] } }).success).toBe(false)
  expect(amendCardSet(STAND_INS, { replaces: 'nut 0 withered', number: -3 }).name).toBe('nut -3 withered')
  expect(() => amendCardSet(STAND_INS, { replaces: 'nut 1', number: -3 })).toThrow('only a withered card')
  expect(() => parseCards('harvest nut -4 4')).toThrow('from 0 to 99')
})

describe('typed', () => {
  it.each(['nut -1', 'n-1', 'nut −1', 'nut –1', 'nut minus 1', '核果－１', '核果負一', '枯萎核果', 'withered nut -1'])(
    '%s is the withered nut, and not nut 1',
    (typed) =>
      expect(cardsSpelled(`nut 1 ${typed} nut 1`, cards, 'plant')).toEqual(['nut 1', 'nut -1 withered', 'nut 1']),
  )

  it('a dash still joins a name to its number', () => {
    expect(cardsSpelled('grass-3, nut - 2, buffalo -7', cards, 'any')).toEqual(['grass 3', 'nut 2', 'buffalo 7'])
    expect(cardsSpelled('nut-1', STAND_INS, 'plant')).toEqual(['nut 1'])
    expect(parseCards('tiger 4-6-9; withered nut 0-0-1')).toMatchObject({
      tiger: { strength: [4, 6, 9] },
      nut: { withered: [0, 0, 1] },
    })
  })

  it('a negative card that the set lacks is refused', () => {
    expect(() => cardsSpelled('nut -2', cards, 'plant')).toThrow('"nut -2" is not in the card set')
  })

  it.each(['withered nut -1 -1 -2', '枯萎核果-1-1-2', '枯萎核果：−1、−1、−2'])('%s is a row of the set', (row) => {
    expect(parseCards(row).nut.withered).toEqual([-1, -1, -2])
  })
})

it('takes the least costly card by default, and gives the win to the smallest loss', () => {
  const { record } = parseGameText(ALL_LOSE)
  expect(outcomeOf(walkLine(record))).toMatchObject({ finished: true, points: [-13, -3], winners: [1] })
  const told = timelineOf(record, 'all').moments.map(({ step }) => narrate(step, record.players).en)
  expect(told).toContainEqual(expect.stringMatching(/eats withered banana -2\..* −2$/))
  expect(told.at(-1)).toBe('Ben wins with -3 points!')
})

it.each([2, 3, 4, 5])('a game of %i comes back whole from game text and from its file', (players) => {
  const game = randomGame(players, players, { cards })
  const file = makeReplayFile(game)
  expect(JSON.parse(file).version).toBe(2)
  for (const text of [file, ...LANGUAGES.map((language) => makeGameText(game, language).text)]) {
    const { record } = readGame(Buffer.from(text))
    expect(record.cards).toEqual(cards)
    expect(outcomeOf(walkLine(record))).toEqual(outcomeOf(walkLine(game)))
  }
})

it('does not call a score a minimum when a missing round could have lowered it', () => {
  const frameAfterGap = (cards) => {
    const start = newRecord({ players: unnamedPlayers(2), cards })
    return timelineOf(appendMoves(start, ROOT, [{ kind: 'gap', round: 4, leader: 0 }]), 'all').moments.at(-1).frame
  }
  expect(frameAfterGap(cards).mayBeLower).toBe(true)
  expect(frameAfterGap(STAND_INS).mayBeLower).toBeUndefined()
})

it('prints a minus sign on the card and on the aid', () => {
  expect(JSON.stringify(plantCard({ kind: 'nut', quality: 'withered', points: -1 }, 'en'))).toContain('"−1"')
  expect(plantNumbers(cards, 'banana', 'en')).toContain('withered −12…0')
})

it('keeps the bots’ scale, however heavy the penalty', () => {
  const heavy = { ...STAND_INS, nut: { ...STAND_INS.nut, withered: [-99, -99, -99] } }
  expect(traitsOf(makeRules(2, SOUR.options, heavy)).unit).toBe(traitsOf(makeRules(2)).unit)
})

it('keeps a player’s best score, and remembered scores, below zero', async () => {
  const { call, services } = await testApp()
  const id = await services.gameStore.create(parseGameText(ALL_LOSE).record)
  await call('entry.result', { id, at: 0, points: [-13, -4] })
  await expect
    .poll(async () => JSON.stringify(await call('library.players', { query: {} })))
    .toMatch(/"bestPoints":-4\b/)
})
