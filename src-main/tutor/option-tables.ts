import { isPlant } from '@shared/game/cards'
import { DEFAULT_OPTIONS, OPTION_VALUES, type OptionName } from '@shared/game/options'
import type { Scene } from '@shared/game/timeline'
import { down, position, up, type House, type Scenario } from './position'
import { runPosition } from './run'
import { fitPosition, sceneOf, type Point } from './scene'

const TO_THE_LEAD: Partial<Scenario> = { to: 'cleanup' }

/**
 * For each option, a small table on which its values give different results. Where a value allows a new choice, the
 * table makes it.
 */
const TABLES: Readonly<Record<OptionName, Scenario>> = {
  loneWithered: position('grass 0 withered, banana 4', ['buffalo 5', '']),
  harvestDiet: position('grass 2, banana 6 harvest', ['buffalo 5', '']),
  sameSeatTie: position('grass 2, banana 4', ['buffalo 4, tiger 4', '']),
  vultureBait: position('banana 6 harvest, grass 0 withered', ['vulture', 'buffalo 5, monkey 4']),
  forageByMeat: position('nut 2', ['elephant 7', 'tiger 8', 'monkey 3'], TO_THE_LEAD),
  cubDiet: position('nut 3, banana 4', ['elephant 9, cub', '']),
  takingHarvest: position('grass 5 harvest, grass 3', ['buffalo 5', 'vulture', ''], {
    choices: [{ kind: 'plant', by: up(0), plant: 'grass 3' }],
  }),
  tiedPrey: position('nut 1', ['tiger 8', 'monkey 4', 'buffalo 4']),
  warthogLastCard: position('grass 3, nut 2', ['warthog 1', '']),
  takingFood: position('nut 1', ['tiger 8, buffalo 5', ''], { choices: [{ kind: 'pass', by: up(0) }] }),
  cubInTie: position('grass 4, grass 2', ['buffalo 5', 'buffalo 5, cub']),
  twoPlayerPlants: position('grass 3', ['vulture', 'buffalo 5']),
  vultureScavenges: position('nut 4 harvest', ['vulture', 'elephant 9', 'buffalo 4']),
  forageByWithered: position('nut 0 withered, grass 3', ['buffalo 5', 'elephant 9'], TO_THE_LEAD),
  vultureStrikes: position('grass 5 harvest, banana 6 harvest', ['vulture', 'vulture', 'buffalo 5, monkey 3']),
  snakeAtPair: position('nut 3, grass 2', ['elephant 9, elephant 10', 'buffalo 4, snake']),
  batAndSnake: position('nut 3, grass 2', ['buffalo 7, bat', 'elephant 7', 'snake']),
  batLanding: position('grass 4', ['buffalo 4, bat', 'tiger 4'], { choices: [{ kind: 'pass', by: down(0) }] }),
}

/** The tables that turn on the bait, for a store whose vulture watches the withered plants. */
const WITHERED_BAIT: Partial<Record<OptionName, Scenario>> = {
  vultureScavenges: position('nut 0 withered', ['vulture', 'elephant 9', 'buffalo 4']),
  vultureStrikes: position('grass 0 withered, banana 0 withered', ['vulture', 'vulture', 'buffalo 5, monkey 3']),
}

const withValue = (house: House, name: OptionName, value: string): House => ({
  ...house,
  options: { ...house.options, [name]: value },
})

/** Who ends up with what, and who leads next, with every printed number left out. */
function outcomeOf(table: Scenario, house: House): string {
  const { seats, leader } = runPosition({ ...table, to: 'cleanup' }, house).moments.at(-1)?.frame ?? {}
  const piles = seats?.map(({ food }) =>
    food.map((card) => (isPlant(card) ? [card.kind, card.quality] : [card.owner, card.species])),
  )
  return JSON.stringify([piles, leader])
}

/** The option's table, played once for each value. It has the store's cards and other options wherever the results stay. */
export function optionScenes(name: OptionName, house: House): { value: string; scene: Scene }[] {
  const values: readonly string[] = OPTION_VALUES[name]
  const withered = house.options.vultureBait === 'withered' && WITHERED_BAIT[name]
  const table: Scenario = withered ? { ...withered, options: { vultureBait: 'withered' } } : TABLES[name]
  const point: Point = (laid, tried) => values.map((value) => outcomeOf(laid, withValue(tried, name, value))).join()
  const fitted = fitPosition(table, withValue(house, name, DEFAULT_OPTIONS[name]), point)
  return values.map((value) => ({ value, scene: sceneOf({ ...fitted, house: withValue(fitted.house, name, value) }) }))
}
