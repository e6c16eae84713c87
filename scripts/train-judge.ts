// Makes src-main/analysis/search/weights.json from nothing, by self-play. It is seeded, so it makes the same file each time.
// Usage: npx tsx scripts/train-judge.ts
import { writeFileSync } from 'node:fs'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/game/options'
import { Appraisal, INPUTS, LEAD, NETWORK, POINTS } from '../src-main/analysis/search/appraisal'
import { meanPoints } from '../src-main/analysis/bots/greedy'
import { endsGame } from '../src-main/analysis/search/forecast'
import { finishRound, Playouts } from '../src-main/analysis/search/playouts'
import { Policy } from '../src-main/analysis/search/policy'
import { sum } from '../src-main/analysis/search/statistics'
import { CARDS, traitsOf } from '../src-main/analysis/search/traits'
import { actorView, type View } from '../src-main/analysis/search/view'
import {
  cardTerms,
  HELD,
  momentOf,
  MOMENTS,
  pairTerms,
  placeTerm,
  SPENT,
  TERMS,
  Worth,
  WORTH,
  type Terms,
} from '../src-main/analysis/search/worth'
import {
  ANIMALS,
  copyState,
  makeRules,
  members,
  newGame,
  NONE,
  playOf,
  playOut,
  Random,
  seatToAct,
  shuffleUnseen,
  type GameState,
  type Rules,
} from '../src-main/engine'
import { fitAppraisal, type Example } from './train-appraisal'

/** Each generation labels hands by playing against the one before, and then fits the worth of cards to its own games. */
const GENERATIONS = [
  { labelled: 120, epochs: 16, played: 12_000 },
  { labelled: 330, epochs: 10, played: 25_000 },
  { labelled: 600, epochs: 16, played: 50_000 },
]
const DEALS = 14
const WORTH_RATE = 0.0012
/** How much of a seat's later luck a worth is fitted to. The rest is taken from the next round's worth: TD(λ). */
const LAMBDA = 0.4
/** Places in `STYLES`, for the seats of the games that are labelled, and of those that worth is fitted to. */
const MIXED = [0, 0, 0, 1, 1, 1, 2, 3, 4]
const CAREFUL = [0, 1, 1]

const random = new Random(1)

/** A box whose species overlap in other ways, with other food. */
function anyBox(): CardSet {
  const from = (length: number, least: number, most: number) =>
    Array.from({ length }, () => least + random.below(most - least + 1)).sort((a, b) => a - b)
  const strength = (length: number, least: number) => {
    const low = 1 + random.below(least)
    return from(length, low, low + 3 + random.below(7))
  }
  const meaty = (length: number) => ({ strength: strength(length, 5), meat: from(length, 1, 2 + random.below(5)) })
  const plant = (most = 2 + random.below(5)) => ({
    normal: from(12, 1, most),
    withered: from(3, 0, random.below(2)),
    harvest: from(2, most, most + 4),
  })
  return {
    ...{ elephant: { strength: strength(4, 9) }, tiger: { strength: strength(3, 7) } },
    ...{ buffalo: meaty(6), monkey: meaty(4), warthog: { strength: from(1, 1, 5) } },
    ...{ grass: plant(), banana: plant(), nut: plant() },
  }
}

/** Half of the tables have another box, and a third have any options. */
function anyRules(): Rules {
  const options = Object.fromEntries(OPTION_NAMES.map((name) => [name, random.pick<string>(OPTION_VALUES[name])]))
  const box = random.below(2) === 0 ? STAND_INS : anyBox()
  return makeRules(2 + random.below(4), random.below(3) === 0 ? (options as Options) : DEFAULT_OPTIONS, box)
}

/** Plays one game, and shows `visit` the state before each play. */
function selfPlay(rules: Rules, styles: number[], visit: (state: GameState, policy: Policy) => void): GameState {
  const policy = new Policy(rules)
  policy.mood = random.next()
  for (let seat = 0; seat < rules.players; seat++) policy.styles[seat] = random.pick(styles)
  const state = newGame(rules)
  playOut(state, shuffleUnseen(state, random), (asked) => {
    if (asked.ask === 'play') visit(asked, policy)
    return policy.answer(asked)
  })
  return state
}

/** Each play's mean lead over the rivals once the round is over, in points. */
function meanLeads(view: View, plays: number[]): number[] {
  const seat = seatToAct(view)
  const worth = new Worth(view)
  const playouts = new Playouts(view, random.next())
  const leads = plays.map(() => 0)
  for (let deal = 0; deal < DEALS; deal++) {
    const dealt = playouts.nextDeal()
    plays.forEach((play, i) => {
      const end = playouts.playRound(dealt, play)
      const standings = endsGame(end) ? end.points : end.points.map((_, at) => worth.standing(end, at))
      leads[i] += (standings[seat] - (sum(standings) - standings[seat]) / (standings.length - 1)) / DEALS
    })
  }
  return leads
}

function label(view: View): Example {
  const seat = seatToAct(view)
  const { relation, unit } = traitsOf(view.rules)
  const cards = members(view.hands[seat])
  const appraisal = new Appraisal(view.rules).look(view, seat)
  const inputs = cards.map(() => new Float64Array(INPUTS))
  cards.forEach((card, i) => appraisal.describe(card, inputs[i]))
  const between = (a: number, b: number) => relation[cards[a] * ANIMALS + cards[b]]
  const pairs = cards
    .flatMap((_, a) => cards.map((_, b): Example['pairs'][number] => [a, b, between(a, b), between(b, a)]))
    .filter(([a, b, toA]) => a < b && toA !== NONE)
  const plays = pairs.map(([a, b]) => playOf(cards[a], cards[b]))
  const swaps = pairs.map(([a, b]) => playOf(cards[b], cards[a]))
  const leads = meanLeads(view, [...plays, ...swaps]).map((lead) => lead / unit)
  const sides = pairs.map((_, i) => [leads[i], leads[pairs.length + i]])
  const labels: Example['labels'] = [
    { aim: POINTS, values: meanPoints(view, plays, random).map((points) => points / unit) },
    { aim: LEAD, values: sides.map(([a, b]) => (a + b) / 2), leans: sides.map(([a, b]) => a - b) },
  ]
  return { cards, inputs, pairs, labels }
}

/** Least squares, a step at a time, on each seat's later points against the table's mean. */
function fitWorth(games: number): void {
  const GAMES_A_BOX = 20
  const weights = new Float64Array(TERMS)
  const steps = new Float64Array(TERMS)
  for (let first = 0; first < games; first += GAMES_A_BOX) {
    const rules = anyRules()
    const { unit } = traitsOf(rules)
    const rate = WORTH_RATE * (1 - first / games) ** 2
    const ofCard = CARDS.map((card) => cardTerms(rules, card))
    const ofPair = CARDS.map((card) => CARDS.map((other) => pairTerms(rules, card, other)))
    const eachTerm = (end: GameState, seat: number, visit: (terms: Terms, from: number) => void) => {
      const hand = members(end.hands[seat])
      hand.forEach((card, i) => {
        visit(ofCard[card], HELD)
        for (let j = 0; j < i; j++) visit(ofPair[hand[j]][card], 0)
      })
      for (const card of members(end.spent[seat])) visit(ofCard[card], SPENT)
      visit([[placeTerm(end, seat), 1]], 0)
    }

    for (let game = 0; game < GAMES_A_BOX; game++) {
      const rounds: { moment: number[]; end: GameState }[] = []
      const last = selfPlay(rules, CAREFUL, (state, policy) => {
        if (state.round === rounds.length) return
        rounds.push({ moment: momentOf(state), end: copyState(state) })
        finishRound(rounds[state.round - 1].end, policy.answer)
      })
      const aims = last.points.map((points) => points / unit)
      for (const { moment, end } of rounds.slice(0, -1).reverse()) {
        for (let term = 0; term < TERMS; term++) {
          weights[term] = steps[term] = 0
          for (let i = 0; i < MOMENTS; i++) weights[term] += moment[i] * WORTH[term * MOMENTS + i]
        }
        const misses = aims.map((aim, seat) => {
          let miss = aim - end.points[seat] / unit
          eachTerm(end, seat, (terms, from) => terms.forEach((it) => (miss -= weights[from + it[0]] * it[1])))
          return miss
        })
        const mean = sum(misses) / rules.players
        misses.forEach((miss, seat) => {
          eachTerm(end, seat, (terms, from) => terms.forEach((it) => (steps[from + it[0]] += (miss - mean) * it[1])))
          aims[seat] -= (1 - LAMBDA) * miss
        })
        for (let term = 0; term < TERMS; term++)
          if (steps[term] !== 0)
            for (let i = 0; i < MOMENTS; i++) WORTH[term * MOMENTS + i] += rate * moment[i] * steps[term]
      }
    }
  }
}

NETWORK.forEach((_, i) => (NETWORK[i] = (random.below(2001) - 1000) / 5000))
WORTH.fill(0)
const examples: Example[] = []
for (const [generation, { labelled, epochs, played }] of GENERATIONS.entries()) {
  const fresh: Example[] = []
  for (let game = 0; game < labelled; game++)
    selfPlay(anyRules(), MIXED, (state) => fresh.push(label(actorView(state))))
  examples.push(...fresh)
  const regrets = fitAppraisal(examples, epochs, random)
  // The first generation's rivals knew nothing, so its leads teach nothing later.
  if (generation === 0) for (const { labels } of fresh) labels.pop()
  fitWorth(played)
  console.log(`${examples.length} hands; regrets in mean plants: ${regrets.map((it) => it.toFixed(3)).join(', ')}`)
}
const whole = (weights: Float64Array, factor: number) => [...weights].map((weight) => Math.round(weight * factor) + 0)
const trained = { appraisal: whole(NETWORK, 100), worth: whole(WORTH, 1000) }
writeFileSync('src-main/analysis/search/weights.json', JSON.stringify(trained) + '\n')
