import type { Mistake } from '@shared/api/exercise'
import type { Cast } from '@shared/words/narration/cast'
import type { Animal } from '@shared/game/steps'
import { en, say, zh } from '@shared/text/text'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistake,
  sameKeys,
  startOfStep,
  type Puzzle,
  type Setting,
} from './puzzle'

/** "Whom does the snake scare?" */
export interface ScareQuestion {
  ask: 'scare'
}

function scareMistake(picked: Animal[], scared: Animal[], snakes: Animal[], { whose }: Cast): Mistake {
  const extra = picked.filter((animal) => !scared.some((other) => keyOf(other) === keyOf(animal)))
  const missed = scared.filter((animal) => !picked.some((other) => keyOf(other) === keyOf(animal)))
  const top = scared[0]?.strength ?? 0
  const wrong = (id: string, english: string, chinese: string) => mistake(id, 'snake.scare', say(english, chinese))

  if (extra.some((animal) => animal.strength === undefined))
    return wrong(
      'no-strength',
      'A snake scares only animals that have a strength number.',
      '蛇只會嚇跑有強壯程度的動物。',
    )
  if (extra.some((animal) => animal.partner))
    return mistake(
      'scares-pair',
      'pair.safe',
      say('A pair stands its ground. No snake can scare it.', '成對的動物不怕蛇，嚇不跑。'),
    )
  if (scared.length === 0)
    return wrong(
      'pair-shields',
      'With these rule options, a snake that meets a pair at the top scares nobody.',
      '照現在的規則選項，最強壯的是成對的動物時，蛇誰也嚇不跑。',
    )
  if (snakes.length > 1 && missed.length === 0)
    return mistake(
      'snakes-twice',
      'snake.once',
      say('More snakes, but still one scare: only the very strongest run.', '蛇再多也只嚇一次，只有最強壯的會跑。'),
    )
  const weakened = extra.find((animal) => (animal.card.strength ?? 0) >= top)
  if (weakened)
    return mistake(
      'bat-forgotten',
      'bat.weaken',
      say(
        en`The bat came first, so ${whose(weakened)} is no longer the strongest.`,
        zh`蝙蝠先判定，${whose(weakened)}已經不是最強壯的了。`,
      ),
    )
  const own = missed.find((animal) => snakes.some((snake) => snake.seat === animal.seat))
  if (own)
    return wrong(
      'own-animal-spared',
      en`A snake scares its owner’s animals too, and none is stronger than ${whose(own)}.`,
      zh`蛇連主人的動物也會嚇，而${whose(own)}正是最強壯的。`,
    )
  if (extra.length > 0)
    return wrong(
      'weaker-scared',
      en`Only the strongest run, and ${whose(extra[0])} is not among them.`,
      zh`只有最強壯的會跑，${whose(extra[0])}不是。`,
    )
  return picked.length > 0
    ? wrong('tie-missed', 'Another animal is just as strong. They all run!', '還有別的動物一樣強壯，牠們會一起跑！')
    : wrong(
        'nobody-scared',
        'The snake does scare somebody: look for the biggest strength.',
        '蛇一定會嚇跑動物的，找找誰最強壯。',
      )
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
      return { mistake: { ...scareMistake(picked, scared, snakes, cast), keys: answer } }
    },
  }
}
