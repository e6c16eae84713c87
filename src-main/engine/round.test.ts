import { describe, expect, test } from 'vitest'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { OPTION_VALUES } from '@shared/game/options'
import { SOUR } from '../tutor/testing/houses'
import { resolved, tableOf } from './testing/round'

const withered = { options: { vultureBait: 'withered' } }
const eager = { options: { vultureScavenges: 'if-it-did-not-strike' } }
const shy = { options: { snakeAtPair: 'nobody' } }

// The clause that must be cited, what the case shows, the table, and who gets what.
// prettier-ignore
const CASES = [
  ['play.reveal', 'a face-down card counts like any other', 'nut 3 | monkey 2, elephant 8 | elephant 7', 'nut 3 | -'],
  ['feed.order', 'strength comes before seats', 'grass 4, grass 2 | buffalo 3 | buffalo 6', 'grass 2 | grass 4'],
  ['feed.order', 'a warthog waits even for a weakened animal', 'grass 4, grass 2 | warthog 1 | buffalo 2, bat | bat', 'grass 2 | grass 4 | -'],
  ['tie.seat', 'ties start from the leader', 'grass 4, grass 2 | buffalo 5 | buffalo 5', 'grass 2 | grass 4', { leader: 1 }],
  ['tie.seat', 'within a seat the face-up card is first', 'banana 4 | monkey 4, buffalo 4 | tiger 4', 'banana 4 | buffalo 4'],
  ['tie.pair', 'a pair precedes a single of its species', 'grass 4 | buffalo 4 | buffalo 4, buffalo 7', '- | grass 4'],
  ['tie.pair', 'a pair follows a single of another species', 'banana 4 | buffalo 4, buffalo 7 | monkey 4', '- | banana 4'],
  ['tie.pair', 'the single goes first where pairs do not loop', 'banana 4, banana 3, banana 2 | monkey 4, monkey 5 | monkey 4 | buffalo 4', 'banana 3 | banana 2 | banana 4'],
  ['tie.pair', 'a loop is broken by seat order', 'banana 4 | monkey 4, monkey 5 | buffalo 4, buffalo 5 | monkey 4, buffalo 4', 'banana 4 | - | -'],
  ['pair.form', 'a pair has the lower strength and one food', 'grass 4, grass 3, grass 2 | buffalo 7, buffalo 2 | buffalo 3', 'grass 3 | grass 4'],
  ['pair.safe', 'a tiger cannot eat a pair', 'banana 2 | monkey 2, monkey 3 | tiger 8', 'banana 2 | -'],
  ['pair.safe', 'the snake passes over a pair', 'nut 3, grass 2 | elephant 9, elephant 10 | buffalo 4, snake', 'nut 3 | -'],
  ['pair.safe', 'by the option, a strongest pair stops the snake', 'nut 3, grass 2 | elephant 9, elephant 10 | buffalo 4, snake', 'nut 3 | grass 2', shy],
  ['bat.weaken', 'a weakened animal falls to the tiger with its full meat', 'grass 4 | buffalo 7 | tiger 6, bat', '- | buffalo 7'],
  ['bat.weaken', 'a bat must land, on its own animal if need be', 'grass 4 | buffalo 5, bat | tiger 4', '- | buffalo 5'],
  ['bat.weaken', 'an animal takes one bat only', 'grass 4 | buffalo 7 | tiger 4, bat | bat', 'grass 4 | - | -'],
  ['snake.scare', 'all tied for strongest run, the owner’s too', 'grass 4, nut 1 | elephant 7, snake | buffalo 7, monkey 2', '- | grass 4'],
  ['snake.scare', 'the snake comes after the bats', 'nut 3, grass 2 | elephant 8 | buffalo 7, bat | snake', 'nut 3 | - | -'],
  ['snake.once', 'two snakes scare once', 'nut 3, grass 2 | elephant 9, snake | buffalo 6, snake', '- | grass 2'],
  ['elephant.eat', 'a lone withered nut is still its first kind', 'nut 0 withered, banana 4 | elephant 9 | tiger 4', 'nut 0 withered | -'],
  ['elephant.fallback', 'bananas, never grass', 'banana 2, grass 4 | elephant 9 | elephant 8', 'banana 2 | -'],
  ['buffalo.eat', 'grass before a better banana', 'grass 2, banana 4 | buffalo 7 | tiger 4', 'grass 2 | -'],
  ['buffalo.fallback', 'bananas, never nuts', 'banana 2, nut 3 | buffalo 7 | buffalo 6', 'banana 2 | -'],
  ['monkey.eat', 'a banana before better grass', 'banana 2, grass 4 | monkey 5 | tiger 4', 'banana 2 | -'],
  ['monkey.fallback', 'grass or nuts', 'grass 2, nut 3 | monkey 5 | monkey 4', 'nut 3 | grass 2'],
  ['harvest.first', 'a harvest card must be taken', 'grass 4, nut 4 harvest | monkey 5 | tiger 4', 'nut 4 harvest | -'],
  ['buffalo.eat', 'a harvest card does not widen the diet', 'grass 2, banana 6 harvest | buffalo 7 | tiger 4', 'grass 2 | -'],
  ['feed.leave', 'an animal that has fed is safe', 'grass 2 | buffalo 7 | tiger 6', 'grass 2 | -'],
  ['tiger.hunt', 'a hungry animal is still prey', 'nut 1 | buffalo 7 | tiger 4', '- | buffalo 7'],
  ['tiger.hunt', 'its owner’s monkey is prey, an elephant is not', 'grass 2 | elephant 7 | tiger 8, monkey 2', '- | monkey 2'],
  ['tiger.hunt', 'equal prey goes by seat order', 'nut 1 | tiger 8 | monkey 4 | buffalo 4', 'monkey 4 | - | -'],
  ['cub.escort', 'a cub feeds straight after its adult', 'grass 4, grass 3, grass 2 | buffalo 6, cub | buffalo 5', 'grass 4, grass 3 | grass 2'],
  ['cub.eat', 'the cub’s diet is judged afresh', 'nut 1, banana 6 harvest | elephant 9, cub | tiger 4', 'nut 1, banana 6 harvest | -'],
  ['cub.orphan', 'a cub protects nobody', 'grass 4, grass 3 | buffalo 5, cub | tiger 6', '- | buffalo 5'],
  ['warthog.eat', 'two of one kind beat one better card', 'grass 2, grass 2, banana 4 | warthog 1 | tiger 4', 'grass 2, grass 2 | -'],
  ['warthog.eat', 'a harvest card settles the kind', 'grass 4, grass 4, banana 6 harvest | warthog 1 | tiger 4', 'banana 6 harvest | -'],
  ['vulture.strike', 'one strike a round', 'grass 5 harvest, banana 6 harvest | buffalo 7, monkey 2 | vulture', 'banana 6 harvest | buffalo 7, grass 5 harvest'],
  ['vulture.strike', 'a pair does not use the strike up', 'grass 5 harvest, grass 5 harvest | buffalo 7, buffalo 6 | buffalo 2, vulture', 'grass 5 harvest | buffalo 2, grass 5 harvest'],
  ['vulture.strike', 'by the option, withered plants are the bait', 'grass 0 withered | buffalo 7 | vulture', '- | buffalo 7, grass 0 withered', withered],
  ['vulture.scavenge', 'it eats hungry prey only', 'grass 2 | buffalo 7 | buffalo 2 | vulture', 'grass 2 | - | buffalo 2'],
  ['vulture.scavenge', 'an elephant that took bait spoils it', 'nut 4 harvest | elephant 9 | buffalo 2 | vulture', 'nut 4 harvest | - | -'],
  ['vulture.scavenge', 'by the option, it scavenges all the same', 'nut 4 harvest | elephant 9 | buffalo 2 | vulture', 'nut 4 harvest | - | buffalo 2', eager],
  ['vulture.two-players', 'the last prey in the queue, fed or not', 'grass 2, banana 3 | buffalo 7, monkey 2 | vulture', 'grass 2, banana 3 | monkey 2'],
  ['round.forage', 'a withered plant is food', 'nut 0 withered | buffalo 2 | elephant 9', '- | nut 0 withered'],
  ['round.cleanup', 'a round in which nobody eats', 'grass 2 | elephant 9 | tiger 4', '- | -'],
]

test.each(CASES)('%s: %s', (clause, _, table, food, extra) => {
  const round = resolved(table, extra)
  expect(round.food).toBe(food)
  expect(round.rules).toContain(clause)
})

// The option, the table, and who gets what with each of its values.
// prettier-ignore
const OPTION_CASES = [
  ['loneWithered', 'nut 0 withered, banana 4 | elephant 9 | ', 'nut 0 withered | -', 'banana 4 | -'],
  ['loneWithered', 'nut 0 withered, nut 1, banana 4 | elephant 9 | ', 'nut 1 | -', 'nut 1 | -'],
  ['loneWithered', 'nut 0 withered, grass 4 | elephant 9 | ', 'nut 0 withered | -', 'nut 0 withered | -'],
  ['harvestDiet', 'grass 2, banana 6 harvest | buffalo 7 | ', 'grass 2 | -', 'banana 6 harvest | -'],
  ['harvestDiet', 'grass 2, banana 4, nut 4 harvest | buffalo 7 | ', 'grass 2 | -', 'grass 2 | -'],
  ['sameSeatTie', 'banana 4 | buffalo 4, tiger 4 | ', 'banana 4 | -', 'buffalo 4 | -'],
  ['sameSeatTie', 'nut 1 | tiger 8 | monkey 4, buffalo 4', 'monkey 4 | -', 'buffalo 4 | nut 1'],
  ['takingHarvest', 'grass 4, grass 4, banana 6 harvest | warthog 1 | ', 'banana 6 harvest | -', 'grass 4, grass 4 | -'],
  ['warthogLastCard', 'grass 3, banana 2 | warthog 1 | ', 'grass 3 | -', '- | -'],
  ['warthogLastCard', 'grass 3, grass 2, banana 6 harvest | warthog 1 | ', 'banana 6 harvest | -', 'grass 3, grass 2 | -'],
  ['cubDiet', 'nut 1, banana 4 | elephant 9, cub | ', 'nut 1, banana 4 | -', 'nut 1 | -'],
  ['cubDiet', 'nut 3, nut 1, grass 2 | monkey 5, cub | ', 'nut 3, grass 2 | -', 'nut 3, nut 1 | -'],
  ['tiedPrey', 'nut 1 | tiger 8, monkey 4 | buffalo 4', 'monkey 4 | -', 'buffalo 4, nut 1 | -'],
  ['cubInTie', 'grass 4 | buffalo 5 | cub, buffalo 5', 'grass 4 | -', '- | grass 4'],
  ['cubInTie', 'banana 4 | buffalo 5, cub | monkey 5', 'banana 4 | -', '- | banana 4'],
  ['twoPlayerPlants', 'grass 3, grass 2 | vulture | buffalo 5, cub', 'buffalo 5 | grass 3, grass 2', 'buffalo 5 | grass 2'],
  ['vultureStrikes', 'grass 5 harvest, banana 6 harvest | vulture, buffalo 5 | vulture, monkey 3', 'buffalo 5, grass 5 harvest | banana 6 harvest', 'buffalo 5, grass 5 harvest | monkey 3, banana 6 harvest'],
  ['batAndSnake', 'nut 3, grass 2 | elephant 8 | buffalo 7, bat | snake', 'nut 3 | - | -', '- | grass 2 | -'],
  ['batLanding', 'grass 4 | buffalo 5, bat | tiger 4', '- | buffalo 5', 'grass 4 | -'],
]

const withEach = (name, table) => OPTION_VALUES[name].map((value) => resolved(table, { options: { [name]: value } }))

test.each(OPTION_CASES)('%s: %s', (name, table, ...food) => {
  expect(withEach(name, table).map((round) => round.food)).toEqual(food)
})

test.each([
  ['forageByMeat', 'nut 1 | elephant 7 | tiger 8 | buffalo 2', [1, 0]],
  ['forageByMeat', 'grass 5 harvest | buffalo 7 | vulture', [1, 1]],
  ['forageByWithered', 'nut 0 withered, grass 2 | | elephant 9 | buffalo 2', [1, 2]],
  ['forageByWithered', 'nut 0 withered | | elephant 9', [1, 0]],
])('%s: who leads after %s', (name, table, leaders) => {
  expect(withEach(name, table).map((round) => round.leader)).toEqual(leaders)
})

test('an animal that may decline does so by default only where eating costs points, and its cub goes without', () => {
  const extra = { options: { takingFood: 'optional' }, cards: SOUR.cards }
  expect(resolved('grass -1 withered | buffalo 5, cub | ', extra).food).toBe('- | -')
  expect(resolved('grass -1 withered, grass 2 | buffalo 5, cub | ', extra).food).toBe('grass 2 | -')
})

test('the cases cover every clause of a round; game.test.ts covers the rest', () => {
  const covered = new Set(CASES.map(([clause]) => clause))
  expect(CLAUSE_IDS.filter((clause) => !covered.has(clause) && !/^(setup|plants|end)\./.test(clause))).toEqual([
    'play.two-cards',
  ])
})

describe('the next leader', () => {
  test('is the first to gain food, meat included', () => {
    expect(resolved('grass 2, nut 1 | buffalo 5, monkey 2 | tiger 8').leader).toBe(1)
  })
  test('stays if nobody eats', () => {
    expect(resolved('grass 2 | elephant 9 | tiger 4', { leader: 1 }).leader).toBe(1)
  })
})

test.each([
  ['hungry', 'grass 2 | elephant 9 | tiger 4'],
  ['hunt-none', 'grass 2 | elephant 9 | tiger 4'],
  ['pair-safe', 'nut 3 | elephant 9, elephant 10 | buffalo 4, snake'],
  ['strike-missed', 'nut 4 harvest | elephant 9 | vulture'],
  ['scavenge-none', 'nut 3 | elephant 9 | vulture'],
  ['bat-idle', 'nut 3 | tiger 4 | bat'],
  ['snake-again', 'nut 3 | elephant 9, snake | snake'],
  ['cub-unfed', 'grass 4 | buffalo 5, cub | tiger 6'],
])('what did not happen is a step too: %s', (kind, table) => {
  expect(resolved(table).steps.map((step) => step.kind)).toContain(kind)
})

test.each([
  ['cub-alone', 'grass 2 | tiger 4, cub | elephant 9'],
  ['cub-alone', 'grass 2 | cub, warthog 1 | elephant 9'],
  ['same-card', 'grass 2 | tiger 4, tiger 4 | elephant 9'],
  ['unknown-card', 'grass 2 | tiger 5 | elephant 9'],
  ['plant-ran-out', 'grass 4, grass 4, grass 4 | tiger 4 | elephant 9'],
])('a table that cannot happen is refused: %s', (code, table) => {
  expect(() => tableOf(table)).toThrow(expect.objectContaining({ code }))
})
