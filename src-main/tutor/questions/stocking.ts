import { say } from '@shared/text/text'
import { copyState, turnPlant, whyNotStocked } from '../../engine'
import { layScenario } from '../position'
import { frameFor } from '../run'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  isOnTable,
  keyOf,
  mistake,
  mistakeOf,
  type Riddle,
  type Setting,
} from './riddle'

/** "Turn plants until there are enough", in a position that starts at `refill`. Its deck holds a few too many. */
export type RefillQuestion = { ask: 'refill' }

/** "Which cards are cleared away?", in a position that runs to its cleanup. */
export type ClearQuestion = { ask: 'clear' }

export function refillRiddle(_: RefillQuestion, { position, house, run, cast }: Setting): Riddle | undefined {
  const found = findStep(run, ['refill'], ({ complete }) => complete)
  if (!found || position.from !== 'refill') return undefined
  const { step, at } = found
  const { plants, needed } = step
  const { state, deal } = layScenario(position, house)
  const states = [copyState(state)]
  for (const plant of [...deal.plants].reverse()) {
    turnPlant(state, plant)
    states.push(copyState(state))
  }
  const frames = states.map((turned) => frameFor(position, turned))
  const players = position.seats.length
  const enough = frames[plants.length].plants
  return {
    from: at,
    frame: frames[0],
    prompt: say(
      `Stock the table for ${players} players. Stop as soon as there is enough.`,
      `幫 ${players} 位玩家補植物，夠了就停。`,
    ),
    hint: say(
      `You need all three kinds and ${needed} cards. Harvest cards do not count.`,
      `三種都要有，而且至少 ${needed} 張。豐收卡不算。`,
    ),
    input: { kind: 'turn', frames },
    solution: [String(plants.length)],
    judge([turned]) {
      const shown = frames[Number(turned)].plants
      if (shown.length === enough.length)
        return { played: { run, from: at, to: endOfSteps(run, at, ['harvest-aside']) } }
      if (shown.length < enough.length) {
        const cause = whyNotStocked(states[Number(turned)])
        const atFault = shown.filter(({ quality }) => cause.code === 'harvest-counted' && quality === 'harvest')
        return {
          mistake: mistakeOf(
            cause,
            cast,
            atFault.map(({ key }) => key),
          ),
        }
      }
      const spare = shown.filter(({ key }) => !enough.some((plant) => plant.key === key)).map(({ key }) => key)
      const text = say(
        `Too many! There was every kind and at least ${needed} cards already. Withered plants and leftovers count too.`,
        `翻太多了！剛才就已經三種都有、滿 ${needed} 張。枯萎的和上回合剩下的也算喔。`,
      )
      return { mistake: mistake('too-many-plants', 'plants.refill', text, spare) }
    },
  }
}

const PLANTS_STAY = say(
  'Leave the leftovers! Uneaten plants stay for the next round.',
  '剩菜別丟！沒被吃的植物要留到下一回合。',
)
const ANIMALS_GO = say(
  'Every animal that was played is discarded, even a hungry one.',
  '出過的動物都要棄掉，餓著肚子的也一樣。',
)

export function clearRiddle(_: ClearQuestion, { run }: Setting): Riddle | undefined {
  const found = findStep(run, ['cleanup'])
  if (!found) return undefined
  const frame = frameBefore(run, found.at)
  const after = run.moments[found.at].frame
  const staying = [...after.plants.map(({ key }) => key), ...animalsOn(after).map(keyOf)]
  const keys = [...frame.plants.map(({ key }) => key), ...animalsOn(frame).filter(isOnTable).map(keyOf)]
  const cleared = keys.filter((key) => !staying.includes(key))
  return {
    from: found.at,
    frame,
    prompt: say(
      'The round is over. Which of the cards still on the table are cleared away?',
      '這回合結束了。還留在桌上的牌，哪些要收掉？',
    ),
    hint: say('Plants can wait for the next round. Animals cannot.', '植物可以留到下一回合，動物不行。'),
    input: { kind: 'pick', keys, several: true, none: say('None of them', '都不用收') },
    solution: cleared,
    judge(answer) {
      const lost = answer.filter((key) => staying.includes(key))
      if (lost.length > 0) return { mistake: mistake('leftovers-cleared', 'round.cleanup', PLANTS_STAY, lost) }
      if (answer.length < cleared.length) return { mistake: mistake('animals-kept', 'round.cleanup', ANIMALS_GO) }
      return { played: { run, from: found.at, to: found.at + 1 } }
    },
  }
}
