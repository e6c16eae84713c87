import { EASIEST } from '@shared/settings/puzzles'
import { Random, seatToAct } from '../../engine'
import { meanPoints } from '../bots/greedy'
import { Policy } from '../search/policy'
import { rank } from '../search/rank'
import { sum } from '../search/statistics'
import { STYLES } from '../search/styles'
import { optionsAt, type View } from '../search/view'

const MOODS = 100
const HASTY_TRIES = 12
/** A greedy player takes any of this share of the options. */
const GREED = 0.2
/** A puzzle is one step harder for each of these that its ease is under. They make the steps about equally common. */
const EASES = [0.38, 0.34, 0.27, 0.22]

/** The option with the most points at once, and after it the next, up to this share of them all. */
export function greediest(view: View, random: Random, share: number): number[] {
  const options = optionsAt(view)
  const points = meanPoints(view, options, random)
  return [...options.keys()]
    .sort((a, b) => points[b] - points[a])
    .slice(0, Math.max(1, Math.ceil(share * options.length)))
    .map((at) => options[at])
}

function byRuleOfThumb(view: View, random: Random): number[] {
  const policy = new Policy(view.rules)
  return Array.from({ length: MOODS }, (_, mood) => {
    policy.mood = random.next()
    policy.styles[seatToAct(view)] = mood % STYLES.length
    return policy.answer(view)
  })
}

const inHaste = (view: View, random: Random): number[] =>
  Array.from({ length: HASTY_TRIES }, () => rank(view, { seed: random.next(), samples: 1 })[0].option)

/** How often simple players find a solution: by guessing, by greed, by rules of thumb, or by working out one deal. */
export function easeOf(view: View, solutions: readonly number[]): number {
  const random = new Random(1)
  const players = [optionsAt(view), greediest(view, random, GREED), byRuleOfThumb(view, random), inHaste(view, random)]
  return (
    sum(players.map((tries) => tries.filter((it) => solutions.includes(it)).length / tries.length)) / players.length
  )
}

export function difficultyOf(view: View, solutions: readonly number[]): number {
  const ease = easeOf(view, solutions)
  return EASIEST + EASES.filter((bound) => ease < bound).length
}
