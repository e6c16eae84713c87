import { answer, copyState, Random, seatToAct } from '../../engine'
import { imagine } from '../search/imagine'
import type { View } from '../search/view'
import { randomBot } from './random-bot'

const GREEDY_DEALS = 32

/** The seat's mean points at the end of this round after each answer, with the others playing at random. */
export function meanPoints(view: View, options: readonly number[], random: Random): number[] {
  const seat = seatToAct(view)
  const totals = options.map(() => 0)
  // Once the cards are turned, every deal gives the same round.
  const deals = view.revealed ? 1 : GREEDY_DEALS
  for (let deal = 0; deal < deals; deal++) {
    const dealt = imagine(view, random)
    const theirSeed = random.next()
    options.forEach((option, i) => {
      const state = copyState(dealt)
      const others = randomBot(new Random(theirSeed))
      answer(state, option)
      while (state.ask !== 'cleanup') answer(state, others(state))
      totals[i] += state.points[seat]
    })
  }
  return totals.map((total) => total / deals)
}

export function greedyAnswer(view: View, options: readonly number[], random: Random): number {
  const points = meanPoints(view, options, random)
  return options[points.indexOf(Math.max(...points))]
}
