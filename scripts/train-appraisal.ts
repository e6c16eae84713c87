// Fits the appraisal's networks to labelled hands. `train-judge.ts` runs it.
import {
  activate,
  firstLayerAt,
  HIDDEN,
  INPUTS,
  NETWORK,
  outputAt,
  outputOf,
  type Aim,
} from '../src-main/analysis/search/appraisal'
import { sum } from '../src-main/analysis/search/statistics'
import { RELATIONS } from '../src-main/analysis/search/traits'
import type { Random } from '../src-main/engine'

/** One hand at one moment. */
export interface Example {
  cards: number[]
  inputs: Float64Array[]
  /** Two places in `cards`, and what each card's partner is to it. */
  pairs: [first: number, second: number, toFirst: number, toSecond: number][]
  /** By pair, in mean plants: what it brought, and how much more with the first card up than with the second. */
  labels: { aim: Aim; values: number[]; leans?: number[] }[]
}

const BATCH = 32
const RATE = 0.006
const DECAY = 0.01
/** The loss is least squares, and a cross-entropy at this temperature, so that the best plays count the most. */
const TEMPERATURE = 0.2
const CHOICE_WEIGHT = 3

function softmax(values: number[]): number[] {
  const most = Math.max(...values)
  const terms = values.map((value) => Math.exp((value - most) / TEMPERATURE))
  const total = sum(terms)
  return terms.map((term) => term / total)
}

const gradient = new Float64Array(NETWORK.length)
const hidden = Array.from({ length: 6 }, () => new Float64Array(HIDDEN))
const blame = hidden.map(() => new Float64Array(HIDDEN))

/** Adds an example's gradient, and returns by aim how much worse the network's best pair was than the label's. */
function learn({ cards, inputs, pairs, labels }: Example, regrets: number[][]): void {
  cards.forEach((card, i) => activate(card, inputs[i], hidden[i]))
  for (const units of blame) units.fill(0)
  for (const { aim, values, leans } of labels) {
    const read = (i: number, output: number) => outputOf(outputAt(cards[i], aim, output), hidden[i])
    const correct = (i: number, output: number, miss: number) => {
      const at = outputAt(cards[i], aim, output)
      gradient[at + HIDDEN] += miss
      for (let unit = 0; unit < HIDDEN; unit++) {
        gradient[at + unit] += miss * hidden[i][unit]
        if (hidden[i][unit] > 0) blame[i][unit] += miss * NETWORK[at + unit]
      }
    }
    const scores = pairs.map(([a, b, toA, toB]) => read(a, toA) + read(b, toB))
    const offset = (sum(scores) - sum(values)) / pairs.length
    const [chosen, wanted] = [softmax(scores), softmax(values)]
    regrets[aim].push(Math.max(...values) - values[scores.indexOf(Math.max(...scores))])
    pairs.forEach(([a, b, toA, toB], i) => {
      const miss = Math.max(-1, Math.min(1, scores[i] - values[i] - offset)) + CHOICE_WEIGHT * (chosen[i] - wanted[i])
      correct(a, toA, miss)
      correct(b, toB, miss)
      if (!leans) return
      const leanMiss = (0.2 + CHOICE_WEIGHT * chosen[i]) * (read(a, RELATIONS) - read(b, RELATIONS) - leans[i])
      correct(a, RELATIONS, leanMiss)
      correct(b, RELATIONS, -leanMiss)
    })
  }
  cards.forEach((card, i) => {
    for (let input = 0, at = firstLayerAt(card); input < INPUTS; input++, at += HIDDEN) {
      const value = inputs[i][input]
      if (value !== 0) for (let unit = 0; unit < HIDDEN; unit++) gradient[at + unit] += value * blame[i][unit]
    }
  })
}

/** AdamW, with a rate that falls to nothing. Returns the last epoch's mean regret for each aim. */
export function fitAppraisal(examples: Example[], epochs: number, random: Random): number[] {
  const [means, squares] = [NETWORK.map(() => 0), NETWORK.map(() => 0)]
  let regrets: number[][] = []
  let steps = 0
  for (let epoch = 0; epoch < epochs; epoch++) {
    regrets = [[], []]
    random.shuffle(examples).forEach((example, i) => {
      learn(example, regrets)
      if ((i + 1) % BATCH !== 0) return
      const rate = RATE * (1 - (epoch + i / examples.length) / epochs) * Math.sqrt(1 - 0.999 ** ++steps)
      for (let at = 0; at < NETWORK.length; at++) {
        means[at] += 0.1 * (gradient[at] - means[at])
        squares[at] += 0.001 * (gradient[at] ** 2 - squares[at])
        NETWORK[at] -= rate * (means[at] / (Math.sqrt(squares[at]) + 1e-6) + DECAY * NETWORK[at])
        gradient[at] = 0
      }
    })
  }
  return regrets.map((all) => sum(all) / all.length)
}
