import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { LANGUAGES } from '@shared/text/text'
import { appendMoves } from '@shared/record/tree'
import { outcomeOf, walkLine } from '../../replay/timeline'
import { readGame } from '../../storage/read-game'
import { mixedHouses } from '../../tutor/testing/houses'
import { FRIDAY, wilfulGame } from '../testing/games'
import { makeGameText, parseGameText } from '.'

const outcome = (text) => outcomeOf(walkLine(parseGameText(text).record))
const clean = parseGameText(FRIDAY).record
const changed = (from, to) => {
  const text = FRIDAY.replace(from, to)
  expect(text).not.toBe(FRIDAY)
  return text
}
const round = (plants, ...seats) =>
  `Players: ${seats.map((_, seat) => 'ABC'[seat]).join()}\nR1\nPlants: ${plants}\n${seats.map((cards, seat) => `${'ABC'[seat]}: ${cards}`).join('\n')}`

test('the clean form reads and is written back', () => {
  expect(outcome(FRIDAY)).toEqual({ rounds: 2, finished: false, points: [7, 6], winners: [] })
  expect(clean.players.map(({ colour }) => colour)).toEqual(['red', 'green'])
  expect(clean.notes).toEqual([{ scope: 'round', at: { node: 1 }, text: 'The bat changed nothing.' }])
  expect(makeGameText(clean, 'en')).toEqual({ text: FRIDAY, dropped: [] })
})

describe('as people type it', () => {
  test.each([
    [/\n/g, ' \r\n\r\n\t'],
    ['Title: ', '## '],
    ['Title: ', ''],
    [/^Red/m, '\u200bRed'],
    ['Round 2', '-----\n== ROUND 2: =='],
    ['Round 2', '-- R2 --'],
    ['Round 2', '第二回合'],
    ['Round 2', '【第 ２ 輪】'],
    [/, /g, ' '],
    [/, /g, '+'],
    [/, /g, '、'],
    [/: /g, '：'],
    [/; /g, '；'],
    [/; takes/g, ' 吃'],
    [/; takes/g, '，拿：'],
    ['; takes banana 2', '; takes banana 2。'],
    [/(?<=[a-z]) (?=\d)/g, ''],
    ['Green: monkey', 'GREEN : MONKEY'],
    ['Green: monkey', '- green monkey'],
    ['bat > Red buffalo 7', 'bat->red UP'],
    ['bat > Red buffalo 7', '蝙蝠→Red的水牛7'],
    ['bat > Red buffalo 7', '蝙蝠＞Red明牌'],
    ['bat > Red buffalo 7', "bat => Red's buffalo"],
    ['bat > Red buffalo 7', 'bat'],
    ['2026-12-25', '民國115/12/25'],
    ['Players: Red, Green', '玩家：Red、Green。\n先手：red\nOptions: none'],
    ['grass 3, grass 2, banana 2, nut 4 harvest, nut 1', '草3 草2 香蕉2 豐收核桃 堅果1'],
    [/(Red: buffalo.*\n)(Green.*\n)/, '$2$1'],
  ])('%s as %j', (from, to) => expect(parseGameText(changed(from, to))).toEqual({ record: clean, warnings: [] }))

  test.each(['bat > A up, elephant 8', 'bat > A buffalo 7 elephant 8', '蝙蝠→A的明牌+象8', 'bat, elephant 8 > A up'])(
    'the bat face up: %s',
    (cards) => {
      const { record } = parseGameText(round('grass 3, banana 2, nut 1', 'buffalo 7, monkey 2', cards))
      expect(record.nodes.find(({ kind }) => kind === 'bat')).toMatchObject({ target: { seat: 0, side: 'up' } })
    },
  )

  test.each([
    ['小明', '小明明'],
    ['小明', '小'],
    ['Note', 'Plants'],
    ['Hand', 'Takes'],
    ['up', 'down'],
    ['R1', 'R2'],
    ['Mary Ann', 'Mary'],
    ['阿吃', '水牛'],
    ['🐯', 'A: B'],
    ['End', 'Cards'],
  ])('names come before keywords: %s and %s', (first, second) => {
    const { record } = parseGameText(FRIDAY.replaceAll('Red', first).replaceAll('Green', second))
    expect(record.players.map(({ name }) => name)).toEqual([first, second])
    expect(record.nodes).toEqual(clean.nodes)
    expect(record.notes).toEqual(clean.notes)
  })

  test.each(['utf8', 'utf16le', 'utf16be', 'big5'])('saved in %s', (encoding) => {
    const text = `[心得] 許功蓋\n${makeGameText({ ...clean, title: undefined }, 'zh-TW').text}`
    for (const addBOM of [true, false]) {
      expect(readGame(iconv.encode(text, encoding, { addBOM })).record).toEqual({ ...clean, title: '[心得] 許功蓋' })
    }
  })
})

describe('takes', () => {
  test.each([
    ['grass 4, grass 3, grass 2, banana 2, nut 1', 'buffalo 7, cub; takes grass 2, grass 3', 5],
    ['grass 4, grass 3, banana 2, banana 3, nut 1', 'warthog, vulture; takes banana 2', 5],
    ['grass 4, grass 2, banana 2, nut 1, nut 3', 'elephant 7, buffalo 2; takes grass 2, nut 1', 3],
  ])('%s: %s', (plants, cards, points) => {
    expect(
      outcome(
        round(plants, cards, 'bat, vulture')
          .replace('bat, vulture', 'tiger 4, tiger 6')
          .replace('buffalo 2', 'buffalo 5'),
      ).points[0],
    ).toBe(points)
  })

  test("a tiger's prey may be listed, and a struck animal lists what it went for", () => {
    const text = round('grass 5, nut 1', 'tiger 8, vulture; takes buffalo 7', 'buffalo 7, monkey 2; takes grass 5')
    expect(outcome(text).points).toEqual([10, 0])
  })

  test('a vulture takes the animal that is listed', () => {
    const text = round('nut 1', 'elephant 7, vulture; takes monkey 2', 'buffalo 7, monkey 2', 'e8, e9')
    expect(outcome(text).points).toEqual([1, 0, 1])
  })
})

describe('what is wrong is named, with its line', () => {
  test.each([
    ['tiger 4, tiger 6', 'buffalo 7, tiger 6', 'line 13: Red has already played buffalo 7'],
    ['tiger 4, tiger 6', 'tiger 4, tiger 4', 'line 13: Red has only one tiger 4'],
    ['tiger 4, tiger 6', 'tiger 4', 'line 13: a seat plays two cards, not 1'],
    ['buffalo 7, cub', 'tiger 8, cub', 'line 7: Red cannot play the cub with tiger 8'],
    ['banana 4, grass 2', 'nut 4, nut 4', 'line 12: no harvest nut 4 is left'],
    ['banana 4, grass 2', 'banana 9', 'line 12: "banana 9" is not in the card set'],
    ['Red: tiger 4, tiger 6\n', '', 'line 11: round 2 has no line for Red'],
    ['Red: tiger', 'Rad: tiger', 'line 13: "Rad" is not one of the players'],
    ['Red: tiger', 'Green: tiger', 'line 14: Green already has a line'],
    ['Round 2', 'Round 3', 'line 11: round 2 should come here'],
    ['Round 1\n', '', 'line 5: this line needs a "Round 1" line'],
    ['Red buffalo 7', 'Red down', 'line 8: the bat cannot land on cub'],
    ['Red buffalo 7', 'Red monkey 2', "line 8: the bat's target is not a card that Red played"],
    ['Red buffalo 7', 'Blue up', 'line 8: "blue" is not one of the players'],
    ['takes banana 2', 'takes nut 1', "line 14: none of Green's animals could take nut 1"],
    ['buffalo 7, cub', 'b7, cub; hand b7, cub, t4', 'line 7: a hand lists 6 cards'],
    ['buffalo 7, cub', 'b7, cub; hand b6, cub, t4, t6, t8, bat', 'line 7: Red does not hold buffalo 7'],
    ['buffalo 7, cub', 'b7, cub; hand b7, cub, t4, t4, t8, bat', 'line 7: Red cannot hold another tiger 4'],
    ['tiger 4, tiger 6', 't4, t6; hand t4, t6, t8, bat, snake, cub', 'line 13: Red cannot hold cub'],
    ['Red, Green', 'Red, RED', 'line 3: two players are called "RED"'],
    ['Red, Green', 'Red', 'line 3: a game has 2 to 5 players, not 1'],
    ['Date: 2026-12-25', 'Leader: Blue', 'line 2: "Blue" is not one of the players'],
    ['Date: 2026-12-25', 'Options: vultureBait nuts', 'line 2: vultureBait must be harvest or withered'],
    ['Date: 2026-12-25', 'Cards: tiger 1 2', 'line 2: tiger needs 3 numbers'],
    ['Note: The bat changed nothing.', 'End: plants', 'line 11: the game is already over'],
    ['Players: Red, Green\n', '', 'line 4: this is not a game'],
  ])('%j as %j', (from, to, error) => expect(() => parseGameText(changed(from, to))).toThrow(error))

  test('a tenth round', () => {
    const { text } = makeGameText(wilfulGame(2, 1), 'en')
    const line = text.split('\n').length
    expect(outcome(text).rounds).toBe(9)
    expect(() => parseGameText(`${text}Round 10\n`)).toThrow(`line ${line}: a game has at most 9 rounds`)
  })

  test.each([
    ['banana 4, grass 2', 'banana 4, banana 3, grass 2, grass 3', 'odd-refill', 12],
    [/$/, '結束：植物不足', 'early-end', 15],
  ])('%s as %s is a warning', (from, to, code, line) => {
    expect(parseGameText(changed(from, to)).warnings).toMatchObject([{ code, line }])
  })
})

describe('an export', () => {
  const box = { ...STAND_INS, name: 'Our; "box"', monkey: { strength: [2, 2, 4, 4], meat: [1, 2, 2, 2] } }
  const options = { ...DEFAULT_OPTIONS, vultureBait: 'withered', snakeAtPair: 'nobody' }

  test('of any game reads back as the same game', () => {
    const mixed = mixedHouses(90)
    for (let seed = 0; seed < 90; seed++) {
      const start =
        seed % 3
          ? { leader: seed % 2, options: seed % 3 === 1 ? mixed[seed].options : DEFAULT_OPTIONS }
          : { options, cards: { ...box, nut: { ...box.nut, harvest: [3, 3] } } }
      const game = wilfulGame(2 + (seed % 4), seed, start)
      const { state } = walkLine(game)
      for (const language of LANGUAGES) {
        const { text, dropped } = makeGameText(game, language)
        const { record, warnings } = parseGameText(text)
        expect([dropped, warnings], text).toEqual([[], []])
        expect([record.cards, record.options, record.leader]).toEqual([game.cards, game.options, game.leader])
        expect(outcomeOf(walkLine(record)), text).toEqual(outcomeOf(walkLine(game)))
        expect(walkLine(record).state.meals).toHaveLength(state.meals.length)
        expect(makeGameText(record, language).text).toBe(text)
      }
    }
  })

  test("keeps users' words from becoming lines of the game", () => {
    const players = [
      { colour: 'red', name: '-- A, B' },
      { colour: 'blue', name: 'a\nb' },
    ]
    const notes = [{ scope: 'game', at: { node: 0 }, text: 'one\n\n--\nRound 7' }]
    const { text, dropped } = makeGameText({ ...clean, title: 'x\nPlayers: y', players, notes }, 'en')
    expect(parseGameText(text).record).toMatchObject({ nodes: clean.nodes, notes, title: 'x Players: y' })
    expect(dropped.map(({ en }) => en)).toEqual(['the exact spelling of some names'])
  })

  test('says what it dropped', () => {
    const branched = appendMoves(clean, 2, [{ kind: 'play', seat: 0, up: 'bat', down: 'snake' }])
    const misplayed = appendMoves(branched, clean.nextId - 1, [{ kind: 'misplay', food: [[], []], leader: 0 }])
    const { text, dropped } = makeGameText({ ...misplayed, tags: ['final'] }, 'en')
    expect(outcome(text).rounds).toBe(1)
    expect(dropped.map(({ en }) => en)).toEqual([expect.stringContaining('from round 2 on'), 'branches', 'tags'])
  })
})
