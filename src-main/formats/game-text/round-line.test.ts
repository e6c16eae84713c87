import { expect, test } from 'vitest'
import { playerWords, unnamedPlayers } from '@shared/game/seats'
import { newRecord } from '@shared/record/record'
import { blankSheet, placesFrom } from '@shared/record/sheet'
import { spellingOf } from '@shared/words/card-spelling'
import { randomGame } from '../../analysis/bots/random-game'
import { readSheet } from '../../replay/sheets/reading'
import { layOut } from '../../replay/sheets/resolve'
import { mainLineOf, sheetOf } from '../../replay/sheets/rounds'
import { sheet } from '../../replay/sheets/testing/sheets'
import { withRoundLine } from './round-line'

const record = newRecord({ players: [{ colour: 'red', name: 'Ann' }, unnamedPlayers(2)[1]] })
const typed = (line: string, start = blankSheet(2)) => withRoundLine(record, [], start, line)

test.each([
  'g3 b2 n1 b3 m2 e8 bat',
  'g3b2n1b3m2e8bat',
  'g3 b2 n1 / b3 m2 / e8 bat',
  'Plants: grass 3, banana 2, nut 1; Yellow: elephant 8, bat; Ann: buffalo 3, monkey 2',
  '草３、香蕉二、核果1 水牛3 猴子2 大象8 蝙蝠',
  '植物：草3 蕉2 核1；黃方：象8 蝠；Ann：牛3 猴2',
  'buffalo 3 m2 e8 bat g3 banana 2 n1',
])('%s', (line) =>
  expect(typed(line)).toEqual(sheet('grass 3, banana 2, nut 1', ['buffalo 3, monkey 2', 'elephant 8, bat'])),
)

test('a line goes on from the cards that are there, and slashes settle what b2 is', () => {
  expect(typed('b2 e8', typed('g3 b2 n1 b3'))).toEqual(
    sheet('grass 3, banana 2, nut 1', ['buffalo 3, buffalo 2', 'elephant 8']),
  )
  expect(typed('g3 n1 / b2 m2')).toEqual(sheet('grass 3, nut 1', ['buffalo 2, monkey 2', '']))
  expect(typed('g3 b3 n1 b2 / m2 m3').plants).toHaveLength(4)
})

test.each([
  'g3 g2 b2 n1 / b7 m2 takes g2 / e8 bat > red down',
  '草3 草2 蕉2 核1 / 牛7 猴2 吃草2 / 象8 蝙蝠>紅暗',
  'g3 g2 b2 n1/b7 m2 takes g2/e8 bat>Ann m',
])('choices: %s', (line) =>
  expect(typed(line).choices).toMatchObject([{ target: { seat: 0, side: 'down' } }, { plant: 'grass 2' }]),
)

test.each([
  ['g3 mango 2 n1 b7 m2', 'mango 2'],
  ['g9 b2 n1', 'g9'],
  ['g3 b2 n1 b7 m2 e11 t4', 'e11'],
  ['g3 b2 n1 b7 m e8 t4', '"m" could be'],
  ['g4 g4 g4', 'grass 4'],
  ['g3 b2 n1 b7 m2 e8 t4 snake', 'snake'],
  ['g3 b2 n1 t4 cub', 'tiger 4'],
  ['g3 b2 n1 b7 b7', 'only one buffalo 7'],
  ['g3 b2 n1 / b7 / e8 t4', '"b7" leaves Ann with one card'],
  ['g3 b2 n1 / b7 m2 takes n1 / e8 t4', 'nut 1'],
  ['g3 b2 n1 / b7 bat > Zoe up / e8 t4', 'zoe'],
  ['g3 b2 n1 / b7 bat > y t4 / e8 t4', 'tiger 4'],
  ['g3 b2 n1 / b7 m2 takes g3', 'Yellow'],
  ['g3 b2 n1 / b7 m2 / Ann: e8 t4', 'Ann already'],
])('%s is refused, naming %s', (line, word) => expect(() => typed(line)).toThrow(word))

test.each(['en', 'zh-TW'] as const)('any round of any game reads back from one line in %s', (language) => {
  for (let seed = 0; seed < 8; seed++) {
    const players = 2 + (seed % 4)
    const real = randomGame(players, seed)
    mainLineOf(real).rounds.forEach((nodes, at, all) => {
      const [before, round] = [all.slice(0, at).flat(), sheetOf(nodes, players)]
      if (round.exhausted) return
      const read = (one) => readSheet(real, layOut(real, before, one), one).reading
      const { leader, result, choices } = read(round)
      const spell = (names) => names.map((name) => spellingOf(name, real.cards)[language]).join(', ')
      const seats = placesFrom(leader, players)
        .filter(({ side }) => side === 'up')
        .map(({ seat }) => {
          const moves = round.choices.filter(({ by }) => by.seat === seat)
          const target = moves.find(({ kind }) => kind === 'bat')?.target
          const aim = target ? ` > ${playerWords(real.players[target.seat])[language]} ${target.side}` : ''
          const takes = choices
            .filter(({ actor }) => actor.seat === seat && actor.card.species !== 'bat')
            .map(({ answers, chosen }) => answers[chosen])
            .flatMap(({ move }) => move.plant ?? (move.target ? round.seats[move.target.seat][move.target.side] : []))
          const eats = takes.length > 0 ? ` takes ${spell(takes)}` : ''
          return spell([round.seats[seat].up, round.seats[seat].down]) + aim + eats
        })
      const back = withRoundLine(real, before, blankSheet(players), [spell(round.plants), ...seats].join(' / '))
      expect(back.plants).toEqual(round.plants)
      expect(back.seats).toMatchObject(round.seats.map(({ up, down }) => ({ up, down })))
      expect(read(back).result.points).toEqual(result.points)
    })
  }
})
