import { expect, test } from 'vitest'
import { newRecord } from '@shared/record/record'
import { Random } from '../../engine'
import { forAnyGame } from '../../engine/testing/games'
import { makePosition, parseGameText } from '../../formats/game-text'
import { positionWithFood } from '../../replay/position'
import { withOtherSecrets } from '../testing/secrets'
import { analyseRecord } from './analyse'
import { DecisionPoints } from './decisions'

const table = (green, red, round = 9) => `Players: Red, Green\nLeader: Green\nRound ${round}\nScores: Red 30, Green 32
Plants: grass 3, grass 2, banana 2, nut 1, banana 6 harvest\nGreen: ${green}\n${red && `Red: ${red}`}`
const HAND = 'hand elephant 9, buffalo 7, monkey 2, vulture, snake, cub'
const rate = (text, open = false, samples = 40, seed = 1) =>
  analyseRecord(parseGameText(text, undefined, true).record, { seed, samples }, open)

test('with all cards open in the last round, the figures are exact', () => {
  const { seat, options, likely } = rate(table('tiger 6, monkey 4', HAND), true)
  expect([seat, options.length, likely]).toEqual([0, 26, []])
  const figuresOf = (up, down) => options.find(({ choice }) => choice.up === up && choice.down === down)
  // The tiger eats its owner's monkey for 2, and the buffalo and its cub get 5.
  expect(figuresOf('buffalo 7', 'cub')).toMatchObject({ chance: 1, chanceError: 0, points: 5 })
  expect(figuresOf('monkey 2', 'cub')).toMatchObject({ chance: 1, points: 8 })
  expect(figuresOf('elephant 9', 'vulture')).toMatchObject({ chance: 0, points: 1, isFaulty: true })
  expect(options.map(({ chance }) => chance)).toEqual(options.map(({ chance }) => chance).sort((a, b) => b - a))
})

test.each([
  [
    'buffalo 7, bat',
    'bat',
    [
      { seat: 0, card: 'up' },
      { seat: 1, card: 'down' },
    ],
  ],
  ['buffalo 7, snake', undefined, []],
  ['buffalo 7, vulture', 'plant', ['grass 3', 'grass 2']],
])('after %s, the next choice is rated', (red, kind, choices) => {
  if (!kind) return expect(() => rate(table('tiger 6, monkey 4', red))).toThrow('the game is over')
  const analysis = rate(table('tiger 6, monkey 4', red))
  expect(analysis).toMatchObject({ seat: 0, kind, options: { length: choices.length } })
  expect(analysis.options.map(({ choice }) => choice)).toEqual(expect.arrayContaining(choices))
})

test('an unknown hand may be any cards that are not spent', () => {
  const { options, handKnown } = rate(table('tiger 6, ?', 'spent bat, cub', 5), false, 8)
  expect([handKnown, options.length]).toEqual([false, 20 * 19])
})

test('an unknown card is one that its seat can have laid', () => {
  const [down] = rate(table('cub, ?; hand cub t4 t6 e7 m3 bat', HAND), true).likely
  expect(down.cards.map(({ name }) => name).sort()).toEqual(['elephant 7', 'monkey 3'])
  const [up] = rate(table('?, cub; hand cub t4 t6 e7 snake bat', HAND), true).likely
  expect(up).toMatchObject({ seat: 1, side: 'up', cards: [{ name: 'elephant 7', chance: 1 }] })
  expect(rate(table('?, ?', HAND, 4)).likely).toHaveLength(2)
  expect(() => rate(table('tiger 6, ?', 'elephant 9, cub'))).toThrow('name the unknown cards of Green')
})

test('two seeds agree within the errors given', () => {
  const [one, other] = [1, 2].map((seed) => rate(table('tiger 6, ?', HAND, 6), false, 300, seed).options)
  for (const { choice, chance, chanceError } of one) {
    const twin = other.find((it) => it.choice.up === choice.up && it.choice.down === choice.down)
    expect(Math.abs(twin.chance - chance)).toBeLessThan(3.5 * Math.hypot(chanceError, twin.chanceError))
  }
})

test('texts that differ only in cards that the seat cannot see are rated alike', () => {
  const random = new Random(14)
  let differing = 0
  forAnyGame((game) => {
    const record = newRecord({ players: game.players, options: game.options })
    const plays = new DecisionPoints(game).decisions.filter(({ state }) => state.ask === 'play')
    for (const { state } of random.shuffle(plays).slice(0, 3)) {
      const [real, other] = [state, withOtherSecrets(state, random)].map(positionWithFood)
      const seats = real.seats.map((cards, seat) =>
        seat === state.actor >> 1 ? cards : { ...cards, hand: [], down: cards.up && '?' },
      )
      const texts = [real, other, { ...real, seats }].map((position) => makePosition(position, record, 'en'))
      const [first, ...rest] = texts.map((text) => rate(text, false, 4))
      expect(rest, texts[0]).toEqual([first, first])
      if (JSON.stringify(rate(texts[0], true, 4)) !== JSON.stringify(rate(texts[1], true, 4))) differing++
    }
  }, 6)
  expect(differing).toBeGreaterThan(5)
})
