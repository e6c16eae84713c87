// Trains the playout policy by self-play, and writes src-main/analysis/policy-weights.json.
// Usage: npx tsx scripts/train-policy.ts [STEPS]
import { writeFileSync } from 'node:fs'
import { SPECIES } from '@shared/cards'
import { Policy } from '../src-main/analysis/policy'
import { FEATURES, type Weights } from '../src-main/analysis/policy-tables'
import { shuffleUnseen } from '../src-main/engine/deal'
import { playOut } from '../src-main/engine/game'
import { Random } from '../src-main/engine/random'
import { seatToAct } from '../src-main/engine/round'
import { makeRules, type Rules } from '../src-main/engine/rules'
import { newGame } from '../src-main/engine/state'

const STEPS = Number(process.argv[2] ?? 12_000)
const GAMES_A_STEP = 60
const NUDGE = 0.5
const LEARNING_RATE = 0.05
/** Keeps the policy varied, and lets weights that do nothing fall to zero. */
const DECAY = 0.004

const random = new Random(1)
const tables = [2, 3, 4, 4, 5].map((players) => makeRules(players))
const flat = new Float64Array(SPECIES.length * FEATURES.length)

const named = (value: (i: number) => number): Weights =>
  Object.fromEntries(
    SPECIES.map((species, s) => [
      species,
      Object.fromEntries(FEATURES.map((feature, f) => [feature, value(s * FEATURES.length + f)])),
    ]),
  ) as Weights

/** Each seat's mean points above the table's mean. */
function margins(rules: Rules, policies: Policy[]): number[] {
  const totals = policies.map(() => 0)
  for (let game = 0; game < GAMES_A_STEP; game++) {
    const state = newGame(rules, game % rules.players)
    for (const policy of policies) policy.mood = random.next()
    playOut(state, shuffleUnseen(state, random), (at) => policies[seatToAct(at)].answer(at))
    state.points.forEach((points, seat) => (totals[seat] += points / GAMES_A_STEP))
  }
  const mean = totals.reduce((sum, total) => sum + total) / rules.players
  return totals.map((total) => total - mean)
}

// An evolution strategy: every seat plays with its own random nudges, and the weights follow those that scored.
for (let step = 0; step < STEPS; step++) {
  const rules = tables[step % tables.length]
  const nudges = Array.from({ length: rules.players }, () => flat.map(() => (random.below(2) ? NUDGE : -NUDGE)))
  const policies = nudges.map(
    (nudge) =>
      new Policy(
        rules,
        named((i) => flat[i] + nudge[i]),
      ),
  )
  const rate = LEARNING_RATE * (1 - step / STEPS) ** 2
  margins(rules, policies).forEach((margin, seat) => {
    for (let i = 0; i < flat.length; i++) flat[i] += rate * (margin * nudges[seat][i] - DECAY * flat[i])
  })
}

const weights = named((i) => Math.round(flat[i] * 10) / 10)
writeFileSync('src-main/analysis/policy-weights.json', JSON.stringify(weights, undefined, 2) + '\n')
