import { totalValue, type FoodCard } from '@shared/game/cards'
import { samePlace, type Place } from '@shared/game/seats'
import { keysOf, type Animal, type Step } from '@shared/game/steps'
import { en, plural, say, zh, type Text } from '@shared/text/text'
import { ediblePlants, legalAnswers, plantCard, plantsIn, slotAt, whyNotMeal } from '../../engine'
import type { Run } from '../run'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistake,
  mistakeOf,
  sameKeys,
  startOfStep,
  withReply,
  type Puzzle,
  type Setting,
} from './puzzle'

export const MEAL_STEPS = [
  'eat',
  'hungry',
  'cub-unfed',
  'hunt',
  'hunt-none',
  'strike',
  'scavenge',
  'scavenge-none',
] as const

/** "What does this animal get?" With `most`, only the meals worth the most points pass. */
export interface MealQuestion {
  ask: 'meal'
  by: Place
  most?: boolean
  /** Leaves out the answer "nothing", for a learner who has yet to see an animal go hungry. */
  mustEat?: boolean
}

/** Every way that the choices of the card at `slot` can go. Twins count apart: the learner may pick either. */
function branches(setting: Setting, run: Run, slot: number, firstStop = 0): Run[] {
  const stop = run.stops.findIndex(({ state }, i) => i >= firstStop && state.actor === slot && state.ask !== 'bat')
  if (stop < 0) return [run]
  const { state } = run.stops[stop]
  const replies = state.ask === 'plant' ? ediblePlants(state) : legalAnswers(state)
  return replies.flatMap((reply) => branches(setting, withReply(setting, run, stop, reply), slot, stop + 1))
}

const keysFor = (cards: FoodCard[]): string[] => cards.map(({ key }) => key)
const isBy = (step: Step, by: Place): boolean => step.actor !== undefined && samePlace(step.actor, by)

/** What the card goes for. That is an answer even where a vulture then carries both off. */
const foodOf = (run: Run, by: Place): FoodCard[] =>
  run.moments.flatMap(({ step }) => {
    if (step.kind === 'strike' && samePlace(step.targets[0], by)) return step.plants
    return isBy(step, by) ? (step.gain?.cards ?? []) : []
  })

function hintFor({ card, partner }: Animal): Text {
  if (card.species === 'tiger')
    return say(
      'Find the single buffalo and monkeys still on the table. Which is strongest?',
      '找找還在桌上、單隻的水牛和猴子。哪一隻最強壯？',
    )
  if (card.species === 'vulture')
    return say(
      'A vulture wants a single buffalo or monkey. Has anyone gone for its bait?',
      '禿鷹只抓單隻的水牛或猴子。這回合有誰碰了誘餌嗎？',
    )
  if (card.species === 'warthog') return say('Grass or bananas, and two of the same kind.', '草或香蕉，兩張要同一種。')
  if (card.species === 'cub')
    return say(
      'Did its adult eat? If so, the cub eats what the adult may eat.',
      '大人吃到了嗎？吃到的話，幼幼卡就照大人的食性吃。',
    )
  return partner
    ? say('A pair eats just like one animal.', '成對的動物，吃起來就像一隻。')
    : say(
        'Look along the top of its card. Is its first food on the table?',
        '看看卡片上方的圖。牠最愛的食物還在桌上嗎？',
      )
}

export function mealPuzzle({ by, most, mustEat }: MealQuestion, setting: Setting): Puzzle | undefined {
  const { run, cast } = setting
  const found = findStep(run, MEAL_STEPS, (step) => samePlace(step.actor, by))
  if (!found) return undefined
  const { step, at } = found
  const { actor } = step
  const { species } = actor.card
  const chooser = step.kind === 'strike' ? step.targets[0] : actor
  const meals = branches(setting, run, slotAt(chooser))
    .filter((branch) => step.kind !== 'strike' || branch.moments[at].step.kind === 'strike')
    .map((branch) => ({ run: branch, food: foodOf(branch, by) }))
  const best = meals.reduce((a, b) => (totalValue(b.food) > totalValue(a.food) ? b : a))

  const from = startOfStep(run, at)
  const before = frameBefore(run, from)
  const feeding = before.queue.findIndex((unit) => samePlace(unit, chooser))
  const frame = feeding < 0 ? before : { ...before, feeding }
  const hunts = species === 'tiger' || species === 'vulture'
  const others = hunts ? animalsOn(frame).filter((animal) => !keysOf(actor).includes(keyOf(animal))) : []
  const greens = hunts && step.kind !== 'strike' ? [] : frame.plants
  const several = species === 'warthog' || step.kind === 'strike' || (actor.partner !== undefined && !hunts)

  return {
    from,
    frame,
    about: keysOf(actor),
    prompt: say(en`What does ${cast.whose(actor)} get to eat?`, zh`${cast.whose(actor)}可以吃什麼？`),
    hint: hintFor(actor),
    input: {
      kind: 'pick',
      keys: [...keysFor(greens), ...others.map(keyOf)],
      several,
      none: mustEat ? undefined : say('It gets nothing', '牠什麼都吃不到'),
    },
    solution: keysFor(best.food),
    judge(answer) {
      const meal = meals.find(({ food }) => sameKeys(keysFor(food), answer))
      if (!meal) {
        const state = run.states[at]
        const plants = plantsIn(state.plants).filter((plant) => answer.includes(plantCard(state.rules, plant).key))
        const [slot] = others.filter((animal) => answer.includes(keyOf(animal))).map(slotAt)
        return { mistake: mistakeOf(whyNotMeal(state, step, plants, slot), cast, answer) }
      }
      const last = meal.run.moments.reduce(
        (end, moment, i) => (moment.step.gain && isBy(moment.step, by) ? i : end),
        at,
      )
      const played = { run: meal.run, from, to: endOfSteps(meal.run, last, ['forage', 'strike-missed']) }
      const points = totalValue(meal.food)
      if (!most || points === totalValue(best.food)) return { played }
      const text = say(
        `That is allowed, but it is worth ${plural(points, 'point')}. There is a bigger meal!`,
        `這樣可以，不過只有 ${points} 分。還有更高分的喔！`,
      )
      return { played, mistake: mistake('small-meal', step.rules[0], text, answer) }
    },
  }
}
