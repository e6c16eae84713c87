import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { newRecord } from '@shared/record/record'
import { LANGUAGES } from '@shared/text/text'
import { DecisionPoints } from '../../analysis/review/decisions'
import { actorView, openView } from '../../analysis/search/view'
import { legalAnswers, seatToAct } from '../../engine'
import { forAnyGame } from '../../engine/testing/games'
import { layPosition, positionOf, positionWithFood } from '../../replay/position'
import { outcomeOf, timelineOf, walkLine } from '../../replay/timeline'
import { makeReplayFile, parseReplayFile } from '../replay-file'
import { makeGameText, makePosition, parseGameText, parsePosition } from '.'

const LAST_ROUND = `Players: Red, Green
Leader: Green
Round 9
Scores: Red 30, Green 32
Plants: grass 3, banana 2, nut 1, banana 6 harvest
Green: tiger 6, monkey 4
Red: hand elephant 9, buffalo 7, monkey 2, vulture, snake, cub`
const changed = (from, to) => {
  const text = LAST_ROUND.replace(from, to)
  expect(text).not.toBe(LAST_ROUND)
  return text
}
const RED = /Red: .*/

test('a position starts at a later round and stops at the next decision', () => {
  const { record, position, warnings } = parsePosition(LAST_ROUND)
  expect(warnings).toEqual([])
  expect(position).toMatchObject({ round: 9, leader: 1, points: [30, 32], seats: [{}, { up: 'tiger 6' }] })
  const state = layPosition(position, record)
  expect([state.ask, seatToAct(state), legalAnswers(state).length]).toEqual(['play', 0, 26])
})

test.each([
  ['Scores: Red 30, Green 32', '分數：Green 32分、Red 30分'],
  ['Red 30, Green 32', '30, 32'],
  ['Red 30, Green 32', 'green: 32 points red: 30'],
  ['Round 9\nScores: Red 30, Green 32', '- Score = Red 30; Green 32\n第九回合'],
  ['Leader: Green\nRound 9', 'Round 9 (Green leads)'],
  ['Red: hand', 'Red：手牌：'],
  [/(Green: .*)\n(.*)/, '$2; spent none\n$1'],
])('%s can be typed as %j', (from, to) => {
  expect(parsePosition(changed(from, to))).toEqual(parsePosition(LAST_ROUND))
})

test.each(['tiger 6, ?; spent bat, cub', '老虎6、？；已出 蝙蝠、幼幼', 't6 ? spent: cub bat ?'])(
  '%s has an unknown card',
  (line) => {
    const { seats } = parsePosition(changed('tiger 6, monkey 4', line)).position
    expect(seats[1]).toEqual({ up: 'tiger 6', down: '?', hand: [], spent: ['bat', 'cub'] })
  },
)

test('whole rounds lead up to the position, and the choices given in its own round are kept', () => {
  const text = `Players: A, B\nRound 4\nScores: A 5, B 6\nPlants: grass 3, grass 2, banana 2, nut 1
    A: buffalo 2, tiger 4; spent cub\nB: elephant 9, elephant 8\nRound 5\nPlants: nut 2\nB: buffalo 7, monkey 4`
  expect(parsePosition(text)).toMatchObject({
    position: { round: 5, leader: 1, points: [7, 7], seats: [{ spent: ['buffalo 2', 'tiger 4', 'cub'] }, {}] },
    choices: [],
  })
  expect(parsePosition(`${text}\nA: monkey 5, bat`).choices).toEqual([])
  expect(parsePosition(`${text}\nA: monkey 5, bat > B down`).choices).toMatchObject([
    { kind: 'bat', target: { seat: 1, side: 'down' } },
  ])
  expect(() => parsePosition(text.replace('elephant 8', '?'))).toThrow('line 6: another round follows')
  expect(() => parsePosition(`${text}\nA: tiger 4, ?`)).toThrow('line 10: A has already played tiger 4')
})

test.each([
  ['Round 9', 'Round 10', 'line 3: a game has at most 9 rounds'],
  ['Round 9', 'Round 0', 'line 3: round 1 should come here'],
  ['Round 9', 'Round 1', 'line 4: nobody has scored before round 1'],
  [/Round 9[^]*/, '', 'line 2: a position needs a round'],
  [', Green 32', '', 'line 4: give one score for each player'],
  ['Green 32', 'Blue 32', 'line 4: give one score for each player'],
  ['Green 32', 'Green -2', 'line 4: no card of this set can bring a score below 0'],
  ['Green 32', 'Green 320', 'line 4: the scores add up to more than all the food'],
  ['nut 1', 'nut 3 x3', 'line 5: no nut 3 is left'],
  ['Leader: Green', 'Leader: Red', 'line 6: Green cannot have played before Red'],
  ['tiger 6, monkey 4', '?, monkey 4; spent monkey 4', 'line 6: Green has already played monkey 4'],
  ['monkey 4', 'monkey 4; food nut 3 x3', 'line 6: no nut 3 is left'],
  ['monkey 4', 'monkey 4; food buffalo 3', 'line 6: Green can have eaten buffalo 3 only if'],
  ['monkey 4', 'monkey 4; food tiger 4', 'line 6: tiger 4 is never food'],
  ['tiger 6, monkey 4', 'tiger 6', 'line 6: a seat plays two cards, not 1'],
  ['monkey 4', 'cub', 'line 6: Green cannot play the cub with tiger 6'],
  ['monkey 4', '?; spent tiger 6', 'line 6: Green has already played tiger 6'],
  ['monkey 4', 'monkey 4; takes banana 2', 'line 6: no choice is made until'],
  ['cub', 'cub, bat', 'line 7: a hand lists 6 cards'],
  ['cub', 'snake', 'line 7: Red cannot hold another snake'],
  ['cub', 'cub; spent snake', 'line 7: Red cannot hold snake, having played it'],
  ['cub', 'cub; spent bat, bat', 'line 7: Red has no other bat'],
  ['Red: hand', 'Red: bat, ?; hand', 'line 7: Red does not hold bat'],
  [RED, 'Red: cub, ?; hand cub t4 t6 t8 bat snake', 'line 7: Red cannot play the cub'],
  [RED, 'Blue: hand tiger 4', 'line 7: "Blue" is not one of the players'],
  [/Round 9([^]*)/, 'Round 2$1; spent t4 t6 t8', 'line 7: before round 2, Red has played 2 cards, not 3'],
])('%s as %j is refused', (from, to, why) => expect(() => parsePosition(changed(from, to))).toThrow(why))

test.each(['30 32', '30-32', '30 - 32', '30:32', '30/32', '30比32', '30, 32'])(
  'the scores %s are in seat order',
  (scores) => expect(parsePosition(changed('Red 30, Green 32', scores)).position.points).toEqual([30, 32]),
)

test('in a whole game, the scores are a remark', () => {
  const game = changed('Round 9', 'Round 1').replace(RED, 'Red: tiger 4, bat')
  expect(parseGameText(game).record.notes).toMatchObject([{ text: 'Scores: Red 30, Green 32' }])
})

const FIRST_ROUND = changed('Round 9\nScores: Red 30, Green 32', 'Round 1')
const outcome = (text) => outcomeOf(walkLine(parseGameText(text).record))

test.each([
  [LAST_ROUND, 1],
  [changed('monkey 4', 'monkey 4; spent bat, cub'), 1],
  [changed('monkey 4', '?'), 2],
  [changed('tiger 6, monkey 4', '?, ?; hand bat'), 2],
  [changed('monkey 4', 'monkey 4; spent monkey 2; food grass 2, monkey 2'), 2],
  [changed('Red 30, Green 32', '?'), 1],
  [changed(/Green: [^]*/, ''), 1],
  [changed(RED, 'Red: elephant 9, ?'), 2],
  [changed(RED, 'Red: elephant 9, cub'), 1],
  [changed(RED, 'Red: buffalo 7, bat > ?'), 1],
  [changed(RED, 'Red: buffalo 7, cub; takes ?').replace('grass 3', 'grass 3, grass 2'), 1],
  [`${changed(RED, 'Red: buffalo 7, cub').replace('Round 9', 'Round 7')}\nR8\nPlants: g2 g4\nRed: t4 ?; spent bat`, 2],
  [FIRST_ROUND, 1],
  [FIRST_ROUND.replace(RED, 'Red: hand ?'), 1],
  [FIRST_ROUND.replace(RED, 'Red: buffalo 7, bat > ?'), 1],
  [FIRST_ROUND.replace(RED, 'Red: buffalo 7, cub; takes ?').replace('grass 3', 'grass 3, grass 2'), 1],
])('position %# is a game that survives text and a replay file', (text, version) => {
  const { record } = parseGameText(text)
  const timeline = timelineOf(record, 'all')
  expect(timeline.flags.filter(({ severity }) => severity === 'error')).toEqual([])
  const file = makeReplayFile(record)
  expect([JSON.parse(file).version, parseReplayFile(file)]).toEqual([version, record])
  for (const language of LANGUAGES) {
    const written = makeGameText(record, language)
    const again = parseGameText(written.text).record
    expect([written.dropped, timelineOf(again, 'all').moments], written.text).toEqual([[], timeline.moments])
    expect(makeGameText(again, language).text).toBe(written.text)
  }
})

test('a position plays on to a result, and earlier food breaks its tie', () => {
  const level = changed(RED, 'Red: elephant 9, vulture').replace('Red 30', 'Red 33').replace('banana 6 harvest', '')
  expect(outcome(level)).toEqual({ rounds: 1, finished: true, points: [34, 34], winners: [0, 1] })
  expect(outcome(`${level}; food grass 2`).winners).toEqual([0])
})

test('from round 1, a missing line is an error unless the next decision is asked for', () => {
  const text = FIRST_ROUND.replace(RED, '')
  expect(() => parseGameText(text)).toThrow('round 1 has no line for Red')
  expect(seatToAct(walkLine(parseGameText(text, undefined, true).record).state)).toBe(0)
})

test('the sample file of a position opens', () => {
  const record = parseReplayFile(readFileSync('src-main/formats/fixtures/version-2-position.jbrunch', 'utf8'))
  expect(positionWithFood(walkLine(record).state)).toMatchObject({
    round: 9,
    points: [30, 32],
    seats: [{ food: ['grass 2', 'monkey 2'] }, { up: 'tiger 6', down: '?', spent: ['monkey 2', 'bat'] }],
  })
})

test('every decision of a game, open or as its seat sees it, survives the engine and the text', () => {
  const cards = { ...STAND_INS, tiger: { strength: [6, 6, 9] } }
  forAnyGame((game) => {
    const players = game.players.map(({ colour }, seat) => ({
      colour,
      name: ['Amy', 'Amy 2', '小明', 'P1', 'Al B'][seat],
    }))
    const record = newRecord({ players, options: game.options })
    const { decisions } = new DecisionPoints(game)
    decisions.forEach(({ state }, at) => {
      const position = positionOf([openView, actorView][at % 2](state))
      const plays = decisions.filter((other) => other.state.round === state.round && other.state.ask === 'play')
      expect(position).toMatchObject({ points: plays[0].state.points, plants: positionOf(plays[0].state).plants })
      const laid = layPosition(position, record)
      expect(positionOf(laid)).toEqual(position)
      if (state.ask === 'play') expect(legalAnswers(laid)).toEqual(legalAnswers(state))
      if (at % 3 > 0) return
      const read = parsePosition(makePosition(position, record, LANGUAGES[(at >> 1) % 2]))
      expect(read.position).toEqual(position)
      expect(read).toMatchObject({ record: { options: game.options }, warnings: [] })
    })
  }, 6)
  const twins = parsePosition(changed('tiger 6, monkey 4', 'tiger 6, ?; spent tiger 6'), cards)
  expect(parsePosition(makePosition(twins.position, twins.record, LANGUAGES[1]))).toEqual(twins)
})
