import { has, lowest } from './bits'
import { BAT, SNAKE } from './cards'
import { orphanCub } from './cub'
import { animalAt, animalsIn, restsOn } from './facts'
import { tellPairsSafe } from './pairs'
import { firstInSeatOrder, pairs, strongest, units } from './slots'
import { seatOrder, type GameState, type Tell } from './state'

export const isSnakeFirst = (state: GameState): boolean => state.rules.options.batAndSnake === 'snake-first'

export const scaredSlots = (state: GameState): number =>
  strongest(state, units(state) & (state.rules.options.snakeAtPair === 'nobody' ? ~0 : ~state.paired)) & ~state.paired

export function scareStrongest(state: GameState, tell: Tell): void {
  const snakes = state.slotsOf[SNAKE]
  if (snakes === 0) return
  const snake = firstInSeatOrder(state, snakes)
  const top = tell ? strongest(state, units(state)) : 0
  const scared = scaredSlots(state)

  if (tell) tellPairsSafe(state, snake, top & pairs(state), tell)
  state.present &= ~scared
  if (tell) {
    const actor = animalAt(state, snake)
    const rulings = restsOn({ 'bat-before-snake': isSnakeFirst(state) ? state.slotsOf[BAT] !== 0 : state.batted !== 0 })
    if (scared === 0) tell({ kind: 'snake-idle', rules: ['snake.scare'], actor, stoppedByPair: top !== 0 })
    else tell({ kind: 'snake', rules: ['snake.scare'], actor, targets: animalsIn(state, scared), ...rulings })
  }
  for (let rest = scared; rest !== 0; rest &= rest - 1) orphanCub(state, lowest(rest), 'scared', tell)
  if (!tell) return
  for (const other of seatOrder(state)) {
    if (other !== snake && has(snakes, other)) {
      tell({ kind: 'snake-again', rules: ['snake.once'], actor: animalAt(state, other) })
    }
  }
}
