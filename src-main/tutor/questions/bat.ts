import { samePlace, type Place } from '@shared/game/seats'
import { en, say, zh } from '@shared/text/text'
import { legalAnswers, slotAt, whyNotBat } from '../../engine'
import { goalMistake, pointsOf, type Goal } from './goal'
import {
  animalsOn,
  frameBefore,
  keyOf,
  mistakeOf,
  withReply,
  type Judgement,
  type Riddle,
  type Setting,
} from './riddle'

/** "Aim the bat." With no goal, every legal landing passes. */
export type BatQuestion = { ask: 'bat'; by: Place; goal?: Goal }

export function batRiddle({ by, goal }: BatQuestion, setting: Setting): Riddle | undefined {
  const { run, cast } = setting
  const stop = run.stops.findIndex(({ state }) => state.ask === 'bat' && state.actor === slotAt(by))
  if (stop < 0) return undefined
  const { state, after } = run.stops[stop]
  const from = run.moments[after - 1].step.kind === 'pair-safe' ? after - 1 : after
  const frame = frameBefore(run, from)
  const animals = animalsOn(frame)
  const others = animals.filter(({ card }) => card.species !== 'bat')
  const landOn = (slot: number) => withReply(setting, run, stop, slot)
  const best = goal?.most ? Math.max(...legalAnswers(state).map(landOn).map(pointsOf)) : 0

  function judge([key]: string[]): Judgement {
    const [target] = others.filter((animal) => keyOf(animal) === key)
    const cause = whyNotBat(state, slotAt(target))
    if (cause) return { mistake: mistakeOf(cause, cast, [key]) }
    const landed = landOn(slotAt(target))
    const played = { run: landed, from, to: goal ? landed.moments.length : after + 1 }
    const shortfall = goal && goalMistake(goal, landed, best)
    return shortfall ? { played, mistake: shortfall } : { played }
  }

  const solution = others.map((animal) => [keyOf(animal)]).find((answer) => !judge(answer).mistake)
  return (
    solution && {
      from,
      frame,
      about: animals.filter((animal) => samePlace(animal, by)).map(keyOf),
      prompt: say(
        en`Where may ${cast.who(by.seat)}’s bat land? Pick one animal.`,
        zh`${cast.who(by.seat)}的蝙蝠可以停在哪裡？挑一隻動物。`,
      ),
      hint: say('Look for a single plant-eater with no bat on it.', '找一隻單獨的、身上還沒有蝙蝠的草食動物。'),
      input: { kind: 'pick', keys: others.map(keyOf), several: false },
      solution,
      judge,
    }
  )
}
