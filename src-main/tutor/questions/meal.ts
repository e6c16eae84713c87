import { totalValue, type FoodCard } from '@shared/game/cards'
import type { Options } from '@shared/game/options'
import { samePlace, type Place } from '@shared/game/seats'
import { keysOf, type Animal, type Step } from '@shared/game/steps'
import { en, plural, say, zh, type Text } from '@shared/text/text'
import { cardWords } from '@shared/words/names'
import { ediblePlants, legalAnswers, PASS, plantCard, plantsIn, slotAt, whyNotMeal } from '../../engine'
import type { Run } from '../run'
import {
  animalsOn,
  endOfSteps,
  findStep,
  frameBefore,
  keyOf,
  mistake,
  mistakeOf,
  optionRiddle,
  sameKeys,
  startOfStep,
  withReply,
  type Riddle,
  type Setting,
} from './riddle'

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

/** Every way that the choices of the card at `slot` can go, if it eats. Twins count apart: the learner may pick either. */
function branches(setting: Setting, run: Run, slot: number, firstStop = 0): Run[] {
  const stop = run.stops.findIndex(({ state }, i) => i >= firstStop && state.actor === slot && state.ask !== 'bat')
  if (stop < 0) return [run]
  const { state } = run.stops[stop]
  const replies = state.ask === 'plant' ? ediblePlants(state) : legalAnswers(state).filter((reply) => reply !== PASS)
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

/** Where an animal may decline, the question is still what it can have. */
const nothingFor = ({ takingFood }: Options): Text =>
  takingFood === 'optional' ? say('There is nothing for it', '沒有牠能吃的') : say('It gets nothing', '牠什麼都吃不到')

export function mealRiddle({ by, most, mustEat }: MealQuestion, setting: Setting): Riddle | undefined {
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
      none: mustEat ? undefined : nothingFor(setting.house.options),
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

/** "Does the vulture strike?", as the animal `by` goes for bait under its eyes. */
export type BaitQuestion = { ask: 'bait'; by: Place }

const WHY_NO_STRIKE: Record<string, Text> = {
  pair: say('A pair is safe, even from the vulture.', '成對的動物連禿鷹也不怕。'),
  cub: say('A cub is never prey, so the vulture lets it be.', '幼幼卡不是獵物，禿鷹不會抓牠。'),
  'not-prey': say('The vulture carries off only a buffalo or a monkey.', '禿鷹只叼得走水牛或猴子。'),
  'already-struck': say('There is one strike a round, and it has been made.', '一回合只有一次突襲，已經用掉了。'),
}

export function baitRiddle({ by }: BaitQuestion, { run, cast }: Setting): Riddle | undefined {
  const found = findStep(run, ['strike', 'strike-missed'], ({ targets }) => samePlace(targets[0], by))
  if (!found) return undefined
  const { step, at } = found
  const [eater] = step.targets
  // The meal comes before the step in which the vulture watches it.
  let from = at
  while (!run.moments[from].step.gain) from--
  const [bait] = run.moments[from].step.plants ?? []
  return optionRiddle({
    run,
    from,
    to: endOfSteps(run, at, ['forage']),
    about: [keyOf(eater), bait.key],
    prompt: say(
      en`${cast.whose(eater)} reaches for the ${cardWords(bait)}. What happens?`,
      zh`${cast.whose(eater)}正要拿${cardWords(bait)}。會發生什麼事？`,
    ),
    hint: say(
      'A vulture strikes only once, and only at a single buffalo or monkey.',
      '禿鷹只突襲一次，而且只抓單隻的水牛或猴子。',
    ),
    options: [
      { id: 'strike-missed', label: say('It eats in peace', '安心吃掉') },
      { id: 'strike', label: say('The vulture strikes', '禿鷹突襲') },
    ],
    right: step.kind,
    whyNot: () =>
      step.kind === 'strike'
        ? mistake(
            'vulture-forgotten',
            'vulture.strike',
            say(
              'Look up! That card is the vulture’s bait, and this animal is prey.',
              '小心頭上！這張牌是禿鷹的誘餌，而牠正是獵物。',
            ),
            [keyOf(step.actor)],
          )
        : mistake('strike-imagined', step.rules[0], WHY_NO_STRIKE[step.cause], [keyOf(eater)]),
  })
}
