import { cardWords, SPECIES_WORDS } from '@shared/words/names'
import { totalValue, type Species } from '@shared/game/cards'
import type { Mistake } from '@shared/api/exercise'
import { narrate } from '@shared/words/narration'
import { castOf } from '@shared/words/narration/cast'
import { unnamedPlayers, type Player } from '@shared/game/seats'
import { keysIn, type Step } from '@shared/game/steps'
import { en, plural, say, sentences, zh, type Text } from '@shared/text/text'
import type { Run } from '../run'
import { mistake, wrong } from './riddle'

/** What the learner, at seat 0, has to bring about. Every part that is given has to hold. */
export interface Goal {
  /** As many points as any legal answer gives. */
  most?: boolean
  /** The round's first food. */
  first?: boolean
  /** At least this many food cards. */
  meals?: number
  /** None of the learner's animals is eaten or scared. */
  safe?: boolean
  /** This card is among those played. */
  playing?: Species
  /** And it lies face down. */
  hidden?: boolean
}

const stepsOf = (run: Run): Step[] => run.moments.map(({ step }) => step)
const foodOf = (run: Run) => stepsOf(run).flatMap(({ gain }) => (gain?.seat === 0 ? gain.cards : []))
export const pointsOf = (run: Run): number => totalValue(foodOf(run))

const isLoss = (step: Step): boolean =>
  ['hunt', 'strike', 'scavenge', 'snake'].includes(step.kind) && Boolean(step.targets?.some(({ seat }) => seat === 0))
const isLetdown = (step: Step): boolean =>
  step.actor?.seat === 0 && ['hungry', 'hunt-none', 'scavenge-none', 'cub-unfed'].includes(step.kind)

function idOf(step: Step): string {
  if (!isLoss(step)) return step.kind === 'pair' ? 'pair-eats-twice' : 'goal-missed'
  if (step.actor?.seat !== 0) return 'animal-lost'
  return step.kind === 'snake' ? 'own-animal-spared' : 'own-prey-spared'
}

function setbackWords(step: Step, players: Player[]): Text {
  if (!isLoss(step) || !step.actor) return narrate(step, players)
  const { whose, all } = castOf(players)
  const foe =
    step.actor.seat === 0
      ? say(en`your own ${cardWords(step.actor.card)}`, zh`你自己的${cardWords(step.actor.card)}`)
      : whose(step.actor)
  const lost = all(step.targets?.filter(({ seat }) => seat === 0) ?? [])
  return step.kind === 'snake'
    ? say(en`Oh no! ${lost} was scared off by ${foe}.`, zh`糟糕！${lost}被${foe}嚇跑了。`)
    : say(en`Oh no! ${lost} was eaten by ${foe}.`, zh`糟糕！${lost}被${foe}吃掉了。`)
}

/** Names the step at which the plan went wrong. */
function blame(run: Run, step: Step | undefined, shortfall?: Text): Mistake {
  const told = step && setbackWords(step, unnamedPlayers(run.opening.seats.length))
  return mistake(
    step ? idOf(step) : 'goal-missed',
    step?.rules[0] ?? 'feed.order',
    sentences(told, shortfall),
    step && keysIn(step),
  )
}

/** Why a round that was played out falls short of the goal, if it does. `best` is the most points to be had. */
export function goalMistake(goal: Goal, run: Run, best: number): Mistake | undefined {
  const steps = stepsOf(run)
  const loss = steps.find(isLoss)
  const setback = loss ?? steps.find(isLetdown) ?? steps.find((step) => step.kind === 'pair' && step.actor.seat === 0)
  const firstMeal = steps.find((step) => step.gain)

  if (goal.playing) {
    const seat = run.moments.find(({ step }) => step.kind === 'reveal')?.frame.seats[0]
    const [isUp, isDown] = [seat?.up, seat?.down].map(
      (laid) => laid && 'species' in laid.card && laid.card.species === goal.playing,
    )
    const card = SPECIES_WORDS[goal.playing]
    if (goal.hidden && isUp && !isDown)
      return wrong(
        'card-shown',
        'play.two-cards',
        en`That is allowed, but now everybody can see your ${card} coming.`,
        zh`這樣出可以，不過大家都看到你的${card}了。`,
      )
    if (!isUp && !isDown) {
      return wrong(
        'card-kept',
        'play.two-cards',
        en`That is allowed, but the ${card} is still in your hand.`,
        zh`這樣出可以，不過${card}還在你手上喔。`,
      )
    }
  }
  if (goal.safe && loss) return blame(run, loss)
  if (goal.first && firstMeal?.gain?.seat !== 0) {
    const text = say(
      'Somebody else got the first food. You need to be further up the queue.',
      '第一份食物被別人吃走了。你得排得更前面才行。',
    )
    return loss ? blame(run, loss) : mistake('not-first', 'feed.order', text, firstMeal && keysIn(firstMeal))
  }
  const meals = foodOf(run).length
  if (goal.meals && meals < goal.meals)
    return blame(
      run,
      setback,
      say(
        `You got ${plural(meals, 'food card')}, and need ${goal.meals}.`,
        `你拿到 ${meals} 張食物，目標是 ${goal.meals} 張。`,
      ),
    )
  const points = pointsOf(run)
  if (goal.most && points < best)
    return blame(
      run,
      setback,
      say(`You scored ${points}, and ${best} is possible.`, `你得到 ${points} 分，其實可以拿到 ${best} 分。`),
    )
  return undefined
}
