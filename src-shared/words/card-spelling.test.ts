import { describe, expect, test } from 'vitest'
import { STAND_INS } from '../game/card-set'
import { cardsMatching, cardSpelled, cardsSpelled, spellingOf } from './card-spelling'
import { readDate } from '../text/typing'

describe('one card', () => {
  test.each([
    ['buffalo 7', ['b7', 'Buffalo7', '水牛7', '牛７', '水牛七', 'ＢＵＦＦＡＬＯ　７', 'buf 7', 'buffalo 7 meat 4']],
    ['elephant 10', ['e10', '象10', '大象十']],
    ['warthog 1', ['warthog', 'w', '山豬', '疣豬1']],
    ['vulture', ['禿鷲', '禿鷹', 'v']],
    ['cub', ['幼幼', '幼幼卡', 'CUB.']],
  ])('%s', (name, spellings) => {
    for (const typed of spellings) expect(cardSpelled(typed, STAND_INS, 'animal'), typed).toBe(name)
  })

  test.each([
    ['grass 0 withered', ['withered grass', 'grass 0', '枯萎草', '草0', '枯萎的草', 'grass (withered)']],
    ['nut 4 harvest', ['nut 4', 'harvest nut', 'harvestnut', '豐收核果', '核桃4', '堅果4豐收', 'n4h']],
    ['banana 3', ['b3', '香蕉3']],
  ])('%s', (name, spellings) => {
    for (const typed of spellings) expect(cardSpelled(typed, STAND_INS, 'plant'), typed).toBe(name)
  })

  test.each([
    ['tiger', 'animal', '"tiger" could be tiger 4, tiger 6 or tiger 8'],
    ['tiger 5', 'animal', '"tiger 5" is not in the card set'],
    ['b3', 'any', 'could be buffalo 3 or banana 3'],
    ['grass 3', 'animal', 'is not an animal'],
    ['grass 3 harvest', 'plant', 'not in the card set'],
    ['grass 2.5', 'plant', 'not in the card set'],
    ['', 'plant', 'not in the card set'],
  ])('%s is refused', (typed, among, why) => expect(() => cardSpelled(typed, STAND_INS, among)).toThrow(why))

  test('half a name lists what it could become', () => {
    expect(cardsMatching('t', STAND_INS, 'animal')).toEqual(['tiger 4', 'tiger 6', 'tiger 8'])
  })

  test('cards that share a number can be told apart, in both languages', () => {
    const set = {
      ...STAND_INS,
      monkey: { strength: [2, 2, 4, 5], meat: [1, 2, 2, 2] },
      grass: { ...STAND_INS.grass, harvest: [4, 5] },
    }
    const names = ['monkey 2 meat 1', 'monkey 2 meat 2', 'grass 4', 'grass 4 harvest', 'grass 4']
    expect(cardsSpelled(names.map((name) => spellingOf(name, set)['zh-TW']).join('、'), set, 'any')).toEqual(names)
    expect(cardsSpelled(names.join(' '), set, 'any')).toEqual(names)
    expect(() => cardSpelled('monkey 2', set, 'any')).toThrow('could be')
  })
})

describe('a list', () => {
  test.each([
    ['nut 4 harvest nut 1', ['nut 4 harvest', 'nut 1']],
    ['nut 1 harvest nut', ['nut 1', 'nut 4 harvest']],
    ['grass 0 withered banana', ['grass 0 withered', 'banana 0 withered']],
    ['草3枯萎草豐收核果', ['grass 3', 'grass 0 withered', 'nut 4 harvest']],
    ['warthog tiger4+cub，蛇。', ['warthog 1', 'tiger 4', 'cub', 'snake']],
    ['grass 2 x2 and nut 1', ['grass 2', 'grass 2', 'nut 1']],
    [' ', []],
  ])('%s', (typed, names) => expect(cardsSpelled(typed, STAND_INS, 'any')).toEqual(names))

  test.each([
    ['grass 3 grass 9 nut 1', '"grass 9"'],
    ['cub, bufalo 7', '"bufalo 7"'],
    ['bat 3', '"bat 3"'],
  ])('%s names its fault', (typed, why) => expect(() => cardsSpelled(typed, STAND_INS, 'any')).toThrow(why))
})

describe('a date', () => {
  test.each([
    '2026/12/25',
    '２０２６年１２月２５日',
    '115/12/25',
    '民國 115 年 12 月 25 日',
    '2026.12.25',
    'Dec 25, 2026',
    '2026-12-25 19:30',
    '2026-12-25T19:30:00+08:00',
    '2026/12/25 19:30-21:00',
    'Friday, December 25, 2026 at 7:30 PM',
    'Fri 25 Dec 2026, 7pm',
    '2026/12/25（五）',
    '2026年12月25日 星期五 晚上7點半',
    '115/12/25(週五)下午3:00',
  ])('%s is read', (typed) => expect(readDate(typed)).toBe('2026-12-25'))
  test.each(['01/02/2026', '26/12/25', '2026-02-30', 'Last Friday', '25 Smarch 2026'])('%s is kept', (typed) =>
    expect(readDate(typed)).toBe(typed),
  )
})
