import { answer, copyState, members, Random, seatToAct } from '../../engine'
import { imagine } from '../search/imagine'
import type { View } from '../search/view'
import { randomBot } from './random-bot'

const GREEDY_DEALS = 32

/** The answer with the most mean points this round, with the others playing at random. */
export function greedyAnswer(view: View, options: readonly number[], random: Random): number {
  const seat = seatToAct(view)
  const totals = options.map(() => 0)
  // Once the cards are turned, every deal gives the same round.
  const deals = view.revealed ? 1 : GREEDY_DEALS
  for (let deal = 0; deal < deals; deal++) {
    const world = imagine(view, random, (_state, _seat, cards) => random.pick(members(cards)))
    const theirSeed = random.next()
    options.forEach((option, i) => {
      const state = copyState(world.state)
      const others = randomBot(new Random(theirSeed))
      answer(state, option)
      while (state.ask !== 'cleanup') answer(state, others(state))
      totals[i] += state.points[seat]
    })
  }
  return options[totals.indexOf(Math.max(...totals))]
}
