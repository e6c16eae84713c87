import type { Mistake } from '@shared/api/exercise'
import type { Frame } from '@shared/game/frame'
import { samePlace } from '@shared/game/seats'
import { keysOf, type Animal } from '@shared/game/steps'
import { say } from '@shared/text/text'
import { slotAt, whyNotScared, whyNotSooner } from '../../engine'
import { MEAL_STEPS } from './meal'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistakeOf,
  sameKeys,
  startOfStep,
  type Riddle,
  type Setting,
} from './riddle'

/** "Put the queue in order." */
export type OrderQuestion = { ask: 'order' }

/** "Whose turn is it?", once `after` animals have had theirs. */
export type NextQuestion = { ask: 'next'; after: number }

const HINT = say(
  'The biggest strength goes first. In a tie, look for pairs, then start from the leader.',
  '強壯程度大的先。一樣大的話，先看有沒有成對，再從起始玩家算起。',
)

const partnersOf = (units: readonly Animal[]): Record<string, string> =>
  Object.fromEntries(units.flatMap(({ card, partner }) => (partner ? [[partner.key, card.key]] : [])))

/** In seat order, which gives nothing away. */
const offered = (units: readonly Animal[], frame: Frame): string[] =>
  animalsOn(frame)
    .map(keyOf)
    .filter((key) => units.some((unit) => keyOf(unit) === key))

/** The first animal of the answer that is out of place, where the answer starts `after` units down the queue. */
function firstSlip(answer: string[], { run, cast }: Setting, queuedAt: number, after = 0): Mistake | undefined {
  const { queue } = run.moments[queuedAt].frame
  const place = answer.findIndex((key, i) => key !== keyOf(queue[after + i]))
  const early = queue.find((unit) => keyOf(unit) === answer[place])
  return early && mistakeOf(whyNotSooner(run.states[queuedAt + 1], slotAt(early), after + place), cast, keysOf(early))
}

export function orderRiddle(_: OrderQuestion, setting: Setting): Riddle | undefined {
  const { run } = setting
  const found = findStep(run, ['queue'], ({ targets }) => targets.length > 1)
  if (!found) return undefined
  const [queue, at] = [found.step.targets, found.at]
  const frame = frameBefore(run, at)
  return {
    from: at,
    frame,
    hideQueue: true,
    prompt: say('Line the animals up. Who eats first, and who comes next?', '幫動物排隊：誰先吃？接下來呢？'),
    hint: HINT,
    input: { kind: 'order', keys: offered(queue, frame), partners: partnersOf(queue) },
    solution: queue.map(keyOf),
    judge(answer) {
      const slip = firstSlip(answer, setting, at)
      return slip ? { mistake: slip } : { played: { run, from: at, to: endOfSteps(run, at, ['tie']) } }
    },
  }
}

export function nextRiddle({ after }: NextQuestion, setting: Setting): Riddle | undefined {
  const { run } = setting
  const queued = findStep(run, ['queue'])
  const due = queued?.step.targets.at(after)
  const turn = due && findStep(run, MEAL_STEPS, (step) => samePlace(step.actor, due))
  if (!queued || !turn) return undefined
  const from = after === 0 ? queued.at : startOfStep(run, turn.at)
  const frame = frameBefore(run, from)
  const waiting = queued.step.targets.slice(after)
  return {
    from,
    frame,
    hideQueue: true,
    prompt: after === 0 ? say('Who eats first?', '誰先吃？') : say('Who eats next?', '下一個換誰吃？'),
    hint: HINT,
    input: { kind: 'pick', keys: offered(waiting, frame), several: false, partners: partnersOf(waiting) },
    solution: [keyOf(due)],
    judge(answer) {
      const slip = firstSlip(answer, setting, queued.at, after)
      return slip ? { mistake: slip } : { played: { run, from, to: turn.at + 1 } }
    },
  }
}

/** "Whom does the snake scare?" */
export type ScareQuestion = { ask: 'scare' }

export function scareRiddle(_: ScareQuestion, { run, cast }: Setting): Riddle | undefined {
  const found = findStep(run, ['snake', 'snake-idle'])
  if (!found) return undefined
  const scared = found.step.targets ?? []
  const from = startOfStep(run, found.at)
  const frame = frameBefore(run, from)
  const snakes = animalsOn(frame).filter(({ card }) => card.species === 'snake')
  const others = animalsOn(frame).filter(({ card }) => card.species !== 'snake' && card.species !== 'bat')
  return {
    from,
    frame,
    about: snakes.map(keyOf),
    prompt: say('Hiss! Who runs away?', '嘶——誰會被嚇跑？'),
    hint: say(
      'Find the biggest strength among the single animals, whoever owns them.',
      '在單隻的動物裡找最強壯的，不管是誰的。',
    ),
    input: { kind: 'pick', keys: others.map(keyOf), several: true, none: say('Nobody', '誰都不跑') },
    solution: scared.map(keyOf),
    judge(answer) {
      if (sameKeys(answer, scared.map(keyOf)))
        return { played: { run, from, to: endOfSteps(run, found.at, ['cub-unfed', 'snake-again']) } }
      const picked = others.filter((animal) => answer.includes(keyOf(animal)))
      return { mistake: mistakeOf(whyNotScared(run.states[from], picked.map(slotAt)), cast, answer) }
    },
  }
}
