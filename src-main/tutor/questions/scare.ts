import { say } from '@shared/text/text'
import { slotAt, whyNotScared } from '../../engine'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistakeOf,
  sameKeys,
  startOfStep,
  type Puzzle,
  type Setting,
} from './puzzle'

/** "Whom does the snake scare?" */
export interface ScareQuestion {
  ask: 'scare'
}

export function scarePuzzle(_: ScareQuestion, { run, cast }: Setting): Puzzle | undefined {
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
