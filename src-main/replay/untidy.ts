import type { ClauseId } from '@shared/game/clauses'
import type { MoveOf } from '@shared/game/moves'
import type { Step, StepOf } from '@shared/game/steps'
import {
  askOf,
  clearAnimals,
  foodBySeat,
  foodCard,
  foodName,
  gainMeat,
  gainPlant,
  has,
  nextLeader,
  NONE,
  plantOnTable,
  seatOrder,
  type GameState,
} from '../engine'

// Real games are untidy: rounds are forgotten, and rules get played wrong.

export function skipRounds(state: GameState, gap: MoveOf<'gap'>): Step {
  const from = state.round
  clearAnimals(state)
  // The next refill lists the whole table, and may well list these leftovers again.
  state.turned = state.turned.map((row, kind) => row & ~state.plants[kind])
  state.plants.fill(0)
  state.hands.fill(0)
  state.round = gap.round
  state.drawn = gap.round - 1
  state.leader = gap.leader
  if (gap.points) state.points = [...gap.points]
  askOf(state, 'refill')
  return { kind: 'gap', rules: ['round.cleanup'], from, to: gap.round - 1 }
}

function victimNamed(state: GameState, name: string, ruledEaten: number): number {
  const named = seatOrder(state).filter(
    (slot) => state.rules.animalNames[state.played[slot]] === name && !has(state.eaten, slot),
  )
  return named.find((slot) => has(ruledEaten, slot)) ?? named[0] ?? NONE
}

/** The clauses behind the first gain that the table did not make, or else behind what it added. */
function brokenClauses(state: GameState, steps: readonly Step[], played: number[][], sameFood: boolean): ClauseId[] {
  if (sameFood) return ['round.forage']
  const left = played.map((pile) => pile.map((food) => foodName(state.rules, food)))
  const nameOf = new Map(
    foodBySeat(state).flatMap((pile) =>
      pile.map((food) => [foodCard(state.rules, food).key, foodName(state.rules, food)]),
    ),
  )
  const broken = steps.find(({ gain }) =>
    gain?.cards.some((card) => {
      const at = left[gain.seat].indexOf(nameOf.get(card.key) ?? '')
      if (at >= 0) left[gain.seat].splice(at, 1)
      return at < 0
    }),
  )
  const overfed = left.findIndex((extra) => extra.length > 0)
  const unfed = steps.filter(
    (step) => !step.gain && [step.actor, ...(step.targets ?? [])].some((animal) => animal?.seat === overfed),
  )
  const denial = unfed.find((step) => !['play', 'reveal', 'escort', 'queue', 'tie'].includes(step.kind))
  return (broken ?? denial)?.rules ?? ['feed.leave']
}

/**
 * Replaces a resolved round's result with what the table really did.
 * `before` is the state at the round's first play, and `steps` are the round's steps by the rules.
 */
export function misplayRound(
  state: GameState,
  before: GameState,
  steps: readonly Step[],
  misplay: MoveOf<'misplay'>,
): { step: StepOf<'misplay'>; missing: string[] } {
  const byTheRules = { ...state }
  const ruled = foodBySeat(state, before.meals.length)
  state.plants = before.plants.slice()
  state.points = before.points.slice()
  state.meals = before.meals.slice()
  state.present |= state.eaten & ~state.fed
  state.eaten = 0
  state.forager = misplay.leader

  const missing: string[] = []
  misplay.food.forEach((names, seat) => {
    for (const name of names) {
      const plant = plantOnTable(state, name)
      const victim = victimNamed(state, name, byTheRules.eaten)
      if (plant !== NONE) gainPlant(state, seat, plant)
      else if (victim !== NONE) gainMeat(state, seat, victim)
      else missing.push(name)
    }
  })

  const played = foodBySeat(state, before.meals.length)
  const names = (piles: number[][]) =>
    JSON.stringify(piles.map((pile) => pile.map((food) => foodName(state.rules, food)).sort()))
  const cards = (piles: number[][]) => piles.map((pile) => pile.map((food) => foodCard(state.rules, food)))
  const step: StepOf<'misplay'> = {
    kind: 'misplay',
    rules: brokenClauses(byTheRules, steps, played, names(ruled) === names(played)),
    ruled: cards(ruled),
    played: cards(played),
    ruledLeader: nextLeader(byTheRules),
    leader: misplay.leader,
  }
  return { step, missing }
}
