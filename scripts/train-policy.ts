// Fits src-main/analysis/search/policy-weights.json to what each play really brings against the present weights.
// Usage: npx tsx scripts/train-policy.ts [GAMES]. Take turns with train-worth.ts: each builds on the other.
import { writeFileSync } from 'node:fs'
import { SPECIES } from '@shared/game/cards'
import { LAST_ROUND } from '@shared/game/moves'
import { Appraisal } from '../src-main/analysis/search/appraisal'
import { imagine } from '../src-main/analysis/search/imagine'
import { finishRound } from '../src-main/analysis/search/playouts'
import { Policy } from '../src-main/analysis/search/policy'
import { FEATURES, meanPlant, type Weights } from '../src-main/analysis/search/policy-tables'
import { rounded, sum } from '../src-main/analysis/search/statistics'
import { actorView } from '../src-main/analysis/search/view'
import { standingOf, worthOf } from '../src-main/analysis/search/worth'
import { answer, copyState, downOf, legalAnswers, makeRules, newGame, playOut, Random, seatToAct, shuffleUnseen, upOf, type GameState } from '../src-main/engine'

const GAMES = Number(process.argv[2] ?? 300)
const DEALS = 10
const CARELESSNESS = 0.4
const RIDGE = 20
const SWEEPS = 2000
const WEIGHTS = SPECIES.length * FEATURES.length

const random = new Random(1)
const centred = (values: number[], mean = sum(values) / values.length) => values.map((value) => value - mean)
const named = (value: (i: number) => number): Weights =>
  Object.fromEntries(
    SPECIES.map((species, s) => [
      species,
      Object.fromEntries(FEATURES.map((feature, f) => [feature, value(s * FEATURES.length + f)])),
    ]),
  ) as Weights

/** Each play's mean lead over the rivals once the round is over, in mean plants. */
function leadsOf(state: GameState, plays: number[], policy: Policy): number[] {
  const { rules, round } = state
  const seat = seatToAct(state)
  const worth = round < LAST_ROUND && worthOf(rules, LAST_ROUND - round)
  const leads = plays.map(() => 0)
  for (let deal = 0; deal < DEALS; deal++) {
    policy.mood = random.next()
    const world = imagine(actorView(state), random, policy.partner)
    plays.forEach((play, i) => {
      const end = copyState(world.state)
      answer(end, play)
      finishRound(end, policy.answer)
      const standings = end.points.map((points, at) => (worth ? standingOf(end, at, worth) : points))
      const rivals = (sum(standings) - standings[seat]) / (rules.players - 1)
      leads[i] += (standings[seat] - rivals) / meanPlant(rules) / DEALS
    })
  }
  return leads
}

// The normal equations of least squares.
const products = Array.from({ length: WEIGHTS }, () => new Float64Array(WEIGHTS))
const targets = new Float64Array(WEIGHTS)

/** An appraisal is linear in its weights, so a probe, which has one weight of 1, reads off one feature. */
function learn(state: GameState, policy: Policy, probes: Appraisal[]): void {
  const seat = seatToAct(state)
  const plays = legalAnswers(state)
  const leads = centred(leadsOf(state, plays, policy))
  const columns = probes.flatMap((probe, weight) => {
    probe.look(state, seat, state.hands[seat])
    const values = plays.map((play) => probe.together(upOf(play), downOf(play)) + probe.faceUp(upOf(play)))
    return values.some((value) => value !== 0) ? [{ weight, values: Float64Array.from(centred(values)) }] : []
  })
  for (const { weight, values } of columns) {
    for (let i = 0; i < plays.length; i++) targets[weight] += values[i] * leads[i]
    for (const other of columns) {
      let product = 0
      for (let i = 0; i < plays.length; i++) product += values[i] * other.values[i]
      products[weight][other.weight] += product
    }
  }
}

for (const players of [2, 3, 4, 5]) {
  const rules = makeRules(players)
  const policy = new Policy(new Appraisal(rules), Array(players).fill(CARELESSNESS))
  const probes = Array.from(
    { length: WEIGHTS },
    (_, weight) =>
      new Appraisal(
        rules,
        named((i) => Number(i === weight)),
      ),
  )
  for (let game = 0; game < GAMES / 4; game++) {
    const state = newGame(rules)
    playOut(state, shuffleUnseen(state, random), (asked) => {
      if (asked.ask === 'play') learn(asked, policy, probes)
      return policy.answer(asked)
    })
  }
}

const weights = new Float64Array(WEIGHTS)
for (let sweep = 0; sweep < SWEEPS; sweep++) {
  products.forEach((row, i) => {
    let miss = targets[i] - RIDGE * weights[i]
    for (let j = 0; j < WEIGHTS; j++) miss -= row[j] * weights[j]
    weights[i] += miss / (row[i] + RIDGE)
  })
}
writeFileSync('src-main/analysis/search/policy-weights.json', JSON.stringify(named((i) => rounded(weights[i], 2))) + '\n')
