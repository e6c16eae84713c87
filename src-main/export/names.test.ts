import { expect, test } from 'vitest'
import { COLOURS } from '@shared/game/seats'
import { namesToColours } from './names'

const hiding = (...names) =>
  namesToColours(
    names.map((name, seat) => ({ name, colour: COLOURS[seat] })),
    'en',
  )

test.each([
  ['Amy Chen', 'Amy, chen, AmyChen, Chen Amy and amy_chen’s', 'Red, Red, Red, Red and Red’s'],
  ['José', 'Jose, JOSÉ, Jose\u0301 and Joseph', 'Red, Red, Red and Joseph'],
  ['Soren', 'Søren', 'Red'],
  ['王小明', '小明和王 小明、阿明、王先生的明牌是王牌', 'Red和Red、Red、Red的明牌是王牌'],
  ['歐陽美玲', '歐陽就是美玲', 'Red就是Red'],
  ['Amy陳', '是Amy的', '是Red的'],
  ['Bob', 'ＢＯＢ，B\u200bo\u00adb, 𝐁𝐨𝐛 and a bobcat', 'Red，Red, Red and a bobcat'],
  ['Ｂo\u200db', '😀 Bob\n\nBob', '😀 Red\n\nRed'],
  ["D'Arcy", 'D’Arcy, D`Arcy, Darcy and plan D', 'Red, Red, Red and plan D'],
  ['Will Green', 'Will will beat Green', 'Red will beat Green'],
  ['Bat', 'Bat’s bat: [[bat.weaken]]', 'Red’s bat: [[bat.weaken]]'],
  ['Al', 'Al ate all', 'Red ate all'],
  ['Player 1', 'Player 1 ate nut 1 in round 1', 'Red ate nut 1 in round 1'],
  ['Иван', 'ИВАН и диван', 'Red и диван'],
  ['🐯 (.*)', 'go 🐯 (.*)!', 'go Red!'],
])('%s is found in "%s"', (name, text, hidden) => expect(hiding(name)(text)).toBe(hidden))

test('a part that two players share stands for either', () => {
  expect(hiding('Amy Chen', 'Bob Chen', 'Amy')('Chen, Bob Chen, Amy Chen, Amy')).toBe('Red/Yellow, Yellow, Red, Green')
})
