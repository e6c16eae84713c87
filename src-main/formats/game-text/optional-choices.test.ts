import { expect, test } from 'vitest'
import { foodBySeat, foodCard } from '../../engine'
import { walkLine } from '../../replay/timeline'
import { parseGameText } from '.'

const FREE = 'takingFood optional, batLanding optional, tiedPrey owner-picks'
const game = (red, options = FREE) => `Players: Red, Green, Hunt
Options: ${options}
Round 1
Plants: grass 3, grass 2, banana 2, banana 3, nut 1
Red: ${red}
Green: buffalo 4, elephant 7
Hunt: buffalo 4, warthog 1
`

/** Red's food: a plant's kind, or the seat that its prey came from. */
function redsFood(text) {
  const { state } = walkLine(parseGameText(text).record)
  return foodBySeat(state)[0]
    .map((food) => foodCard(state.rules, food))
    .map((card) => card.kind ?? card.owner)
}

test.each([
  ['tiger 8, monkey 3', [1, 'banana']],
  ['tiger 8, monkey 3; hunts Hunt buffalo 4', [2, 'banana']],
  ['tiger 8, monkey 3 hunts Hunt’s up; takes banana 2', [2, 'banana']],
  ['老虎8、猴子3；獵食 Hunt的水牛4；放棄 猴子3', [2]],
  ['tiger 8, monkey 3; passes tiger', ['banana']],
  ['tiger 8, monkey 3; passes tiger 8, monkey 3', []],
  ['tiger 8, monkey 3; takes none', []],
  ['monkey 5, monkey 3; passes monkey 3', []],
  ['tiger 8, bat > Hunt buffalo 4', [1]],
  ['tiger 8, bat; passes bat; hunts Green buffalo', [1]],
])('%s', (red, food) => expect(redsFood(game(red))).toEqual(food))

test.each([
  ['tiger 8, monkey 3; hunts Green elephant 7', FREE, "line 5: Red's tiger cannot pick that prey"],
  ['tiger 8, monkey 3; hunts Hunt buffalo 4', 'none', "line 5: Red's tiger cannot pick that prey"],
  ['tiger 8, monkey 3; hunts Blue buffalo 4', FREE, 'line 5: "blue" is not one of the players'],
  ['buffalo 7, monkey 3; hunts Green buffalo 4', FREE, 'line 5: only a tiger hunts'],
  ['tiger 8, monkey 3; passes cub', FREE, 'line 5: after "passes", name one of this seat’s two cards'],
  ['tiger 8, snake; passes tiger 8', FREE, "line 5: Red's tiger 8 has no turn in which to pass"],
  ['tiger 8, bat; passes bat', 'none', 'line 5: Red\'s bat can pass only with the option "batLanding optional"'],
])('%s, with options %s, is refused', (red, options, error) => {
  expect(() => parseGameText(game(red, options))).toThrow(error)
})

test('where eating is compulsory, "takes none" leaves the default choices', () => {
  expect(redsFood(game('tiger 8, monkey 3; takes none', 'none'))).toEqual([1, 'banana'])
})
