import { HABIT_IDS, type HabitId } from '@shared/record/habits'
import { isWithinError } from '@shared/record/review'
import { sum } from '../search/statistics'
import type { Leaning, Observation } from './leanings'

// Everybody makes mistakes, so a habit is more than a run of them: it is erring one way and not the other.

/** Seven errors one way and none the other just pass. */
const FLUKE = 0.01
/** A further habit must still show in the errors that those before it leave unexplained. */
const OWN_FLUKE = 0.3
/** In inaccuracies a game: a habit that costs less is not worth a player's attention. */
const LEAST_COST = 0.3
/** In inaccuracies: a smaller loss is no error either way. */
const SLIGHT = 0.15
/** A wider habit must explain this much more than a narrower one to be named in its place. */
const WIDER = 1.05
const FEWEST_LAPSES = 3
const MOST_HABITS = 4

export interface Weighed extends Observation {
  /** The loss in inaccuracies, which mean the same at any table. */
  weight: number
}

export interface Finding<Case extends Weighed> {
  id: HabitId
  lapses: Case[]
  opposites: Case[]
  fluke: number
}

const SEARCH_STEPS = 40
const STEEPEST = 30

const logCosh = (x: number): number => x + Math.log1p(Math.exp(-2 * x)) - Math.LN2

/** Chernoff's bound on the chance that a sum with this cumulant function reaches `lean`. */
function tailBound(lean: number, cumulant: (tilt: number) => number): number {
  const bound = (tilt: number) => cumulant(tilt) - tilt * lean
  let [low, high] = [0, STEEPEST]
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const third = (high - low) / 3
    if (bound(low + third) > bound(high - third)) low += third
    else high -= third
  }
  return Math.min(1, Math.exp(bound(low)))
}

/** At most this often would these errors lean so far one way, were each as likely to go the other. */
export const flukeChance = (oneWay: readonly number[], otherWay: readonly number[]): number =>
  tailBound(sum(oneWay) - sum(otherWay), (tilt) => sum([...oneWay, ...otherWay].map((size) => logCosh(tilt * size))))

/** The same, were each occasion's error any one of the player's, either way. It finds a good player's rare blind spot. */
const clusterChance = (lean: number, occasions: number, all: readonly Weighed[]): number =>
  tailBound(lean, (tilt) => occasions * Math.log(sum(all.map(({ weight }) => Math.cosh(tilt * weight))) / all.length))

/** The sign test, which heeds how often and not how dearly. A careless player's few huge errors cannot drown it. */
export function countChance(oneWay: number, otherWay: number): number {
  let [logTerm, chance] = [-(oneWay + otherWay) * Math.LN2, 0]
  for (let others = 0; others <= otherWay; others++) {
    chance += Math.exp(logTerm)
    logTerm += Math.log((oneWay + otherWay - others) / (others + 1))
  }
  return chance
}

/** In a game that is all but decided no error costs much, yet one can still be plain to see. */
const isClear = ({ weight, decision }: Weighed): boolean => weight >= SLIGHT || !isWithinError(decision)

function weigh<Case extends Weighed>(id: HabitId, cases: readonly Case[], all: readonly Case[], games: number) {
  const those = (leaning: Leaning) => cases.filter(({ leanings }) => leanings[id] === leaning)
  const [ways, others, resisted] = [those('way'), those('opposite'), those('resisted')]
  const [lapses, opposites] = [ways, others].map((errors) => errors.filter(({ weight }) => weight >= SLIGHT))
  const [lost, gained] = [lapses, opposites].map((errors) => errors.map(({ weight }) => weight))
  const lean = sum(lost) - sum(gained)
  if (lapses.length < FEWEST_LAPSES || lean / games < LEAST_COST) return []
  const occasions = ways.length + others.length + resisted.length
  // A cause shows nearly whenever it can, and what merely goes with it shows now and then.
  const grip = ways.length / occasions
  const fluke = Math.min(
    countChance(ways.filter(isClear).length, others.filter(isClear).length),
    flukeChance(lost, gained),
    clusterChance(lean, occasions, all),
    // Never once doing otherwise says more than a lopsided count: each time, there were two other ways to go.
    grip === 1 ? 3 ** -occasions : 1,
  )
  return [{ id, lapses, opposites, fluke, claim: lean * Math.sqrt(grip) }]
}

/** The habits that are beyond chance and worth attention. No error is put down to two of them. */
export function findHabits<Case extends Weighed>(cases: readonly Case[], games: number): Finding<Case>[] {
  const proven = HABIT_IDS.flatMap((id) => weigh(id, cases, cases, games)).filter(({ fluke }) => fluke <= FLUKE)
  const found: Finding<Case>[] = []
  let left = cases
  while (found.length < MOST_HABITS) {
    const candidates = proven.flatMap(({ id, fluke }) =>
      weigh(id, left, cases, games).flatMap((own) => (own.fluke <= OWN_FLUKE ? { ...own, fluke } : [])),
    )
    const strongest = Math.max(...candidates.map(({ claim }) => claim))
    const habit = candidates.find(({ claim }) => claim * WIDER >= strongest)
    if (!habit) break
    found.push(habit)
    left = left.filter(({ leanings }) => leanings[habit.id] !== 'way')
  }
  return found
}
