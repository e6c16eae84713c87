import { cleanUp, nextLeader } from '../cleanup'
import { foodBySeat, foodName } from '../facts'
import { reveal } from '../round'
import { resolveChoices } from '../game'
import { layPosition } from '../../replay/position'

const names = (list) =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)

/** `plants | seat 0 | seat 1 …`, each a list of cards. A seat lays its face-up card first. */
export function tableOf(line, extra = {}) {
  const [plants, ...seats] = line.split('|').map(names)
  return layPosition({ plants, seats: seats.map(([up, down]) => ({ up, down })), ...extra }, extra)
}

/** Resolves a table with default choices. `food` is `seat 0 | seat 1 …`, in the order eaten, with `-` for nothing. */
export function resolved(line, extra = {}) {
  const state = tableOf(line, extra)
  const steps = []
  const tell = (step) => steps.push(step)
  reveal(state, tell)
  resolveChoices(state, { tell })
  const piles = foodBySeat(state).map((pile) => pile.map((food) => foodName(state.rules, food)).join(', ') || '-')
  const leader = nextLeader(state)
  cleanUp(state, tell)
  return { food: piles.join(' | '), leader, steps, rules: steps.flatMap((step) => step.rules) }
}
