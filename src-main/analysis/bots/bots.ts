import type { BotName } from '@shared/game/bots'
import type { Answerer, Random } from '../../engine'
import { search } from '../search/search'
import { actorView, optionsAt, type View } from '../search/view'
import { greedyAnswer } from './greedy'
import { randomBot } from './random-bot'

/** Only `strong` has a use for `samples`. */
type Bot = (random: Random, samples: number) => Answerer

/** A bot that thinks gets its seat's view, and never the state. */
const thinking =
  (think: (view: View, options: number[]) => number): Answerer =>
  (state) => {
    const view = actorView(state)
    const options = optionsAt(view)
    return options.length === 1 ? options[0] : think(view, options)
  }

export const BOTS: Readonly<Record<BotName, Bot>> = {
  random: randomBot,
  greedy: (random) => thinking((view, options) => greedyAnswer(view, options, random)),
  strong: (random, samples) =>
    thinking((view, options) => search(view, options, { seed: random.next(), samples })[0].option),
}
