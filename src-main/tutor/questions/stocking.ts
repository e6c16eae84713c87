import { KIND_WORDS } from '@shared/words/names'
import { PLANT_KINDS, type PlantCard } from '@shared/game/cards'
import type { Mistake } from '@shared/api/exercise'
import { en, say, zh } from '@shared/text/text'
import { turnPlant } from '../../engine'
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
  type Puzzle,
  type Setting,
} from './puzzle'

/** "Turn plants until there are enough", in a position that starts at `refill`. Its deck holds a few too many. */
export interface RefillQuestion {
  ask: 'refill'
}

/** "Which cards are cleared away?", in a position that runs to its cleanup. */
export interface ClearQuestion {
  ask: 'clear'
}

function tooFew(plants: PlantCard[], needed: number, players: number): Mistake {
  const counted = plants.filter((plant) => plant.quality !== 'harvest')
  const lacking = (cards: PlantCard[]) => PLANT_KINDS.find((kind) => !cards.some((plant) => plant.kind === kind))
  if (!lacking(plants) && plants.length >= needed) {
    const text = say(
      'Harvest cards are extras. Leave them out, and count again!',
      '豐收卡是額外的，不算張數也不算種類。扣掉再數一次！',
    )
    return mistake(
      'harvest-counted',
      'plants.harvest-aside',
      text,
      plants.filter((plant) => !counted.includes(plant)).map(({ key }) => key),
    )
  }
  const kind = lacking(plants) ?? lacking(counted)
  if (kind) {
    const text = say(
      en`The ${KIND_WORDS[kind]} row is still empty. Keep turning until every kind is there.`,
      zh`${KIND_WORDS[kind]}那一排還是空的。要翻到三種都有才行。`,
    )
    return mistake('kind-missing', 'plants.refill', text)
  }
  const text = say(
    `A game for ${players} needs ${needed} plants, and only ${counted.length} count so far.`,
    `${players} 人要有 ${needed} 張植物，現在算起來只有 ${counted.length} 張。`,
  )
  return mistake('too-few-plants', 'plants.refill', text)
}

export function refillPuzzle(_: RefillQuestion, { position, house, run }: Setting): Puzzle | undefined {
  const found = findStep(run, ['refill'], ({ complete }) => complete)
  if (!found || position.from !== 'refill') return undefined
  const {
    step: { plants, needed },
    at,
  } = found
  const { state, deal } = layScenario(position, house)
  const frames = [frameFor(position, state)]
  for (const plant of [...deal.plants].reverse()) {
    turnPlant(state, plant)
    frames.push(frameFor(position, state))
  }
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
      if (shown.length < enough.length) return { mistake: tooFew(shown, needed, players) }
      const spare = shown.filter(({ key }) => !enough.some((plant) => plant.key === key)).map(({ key }) => key)
      const text = say(
        `Too many! There was every kind and at least ${needed} cards already. Withered plants and leftovers count too.`,
        `翻太多了！剛才就已經三種都有、滿 ${needed} 張。枯萎的和上回合剩下的也算喔。`,
      )
      return { mistake: mistake('too-many-plants', 'plants.refill', text, spare) }
    },
  }
}

export function clearPuzzle(_: ClearQuestion, { run }: Setting): Puzzle | undefined {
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
      if (lost.length > 0)
        return {
          mistake: mistake(
            'leftovers-cleared',
            'round.cleanup',
            say(
              'Leave the leftovers! Uneaten plants stay for the next round.',
              '剩菜別丟！沒被吃的植物要留到下一回合。',
            ),
            lost,
          ),
        }
      if (answer.length < cleared.length)
        return {
          mistake: mistake(
            'animals-kept',
            'round.cleanup',
            say(
              'Every animal that was played is discarded, even a hungry one.',
              '出過的動物都要棄掉，餓著肚子的也一樣。',
            ),
          ),
        }
      return { played: { run, from: found.at, to: found.at + 1 } }
    },
  }
}
