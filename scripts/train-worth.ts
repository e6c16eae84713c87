// Fits src-main/analysis/search/worth-weights.json to games that the policy plays out.
// Usage: npx tsx scripts/train-worth.ts [GAMES]
import { writeFileSync } from 'node:fs'
import { LAST_ROUND } from '@shared/game/moves'
import { Appraisal } from '../src-main/analysis/search/appraisal'
import { finishRound } from '../src-main/analysis/search/playouts'
import { Policy } from '../src-main/analysis/search/policy'
import { meanPlant } from '../src-main/analysis/search/policy-tables'
import { rounded, sum } from '../src-main/analysis/search/statistics'
import { CARD_WEIGHTS, cardTerms, type Worth } from '../src-main/analysis/search/worth'
import { ANIMALS, copyState, makeRules, members, newGame, nextLeader, playOut, Random, shuffleUnseen, type GameState } from '../src-main/engine'

const GAMES = Number(process.argv[2] ?? 40_000)
const CARELESSNESS = 0.1
const LEARNING_RATE = 0.002
/** The weights are those of cards in hand, then of cards spent, then of places. Spent cards only explain away the deck. */
const PLACES = 2 * CARD_WEIGHTS

function fit(players: number): Worth {
  const rules = makeRules(players)
  const random = new Random(players)
  const policy = new Policy(new Appraisal(rules), Array(players).fill(CARELESSNESS))
  const termsOf = cardTerms(rules)
  const terms = Array.from({ length: LAST_ROUND }, (_, left) =>
    Array.from({ length: ANIMALS }, (_, card) => termsOf(card, left)),
  )
  const weights = new Float64Array(PLACES + players)

  function eachTerm(state: GameState, seat: number, visit: (weight: number, factor: number) => void): void {
    const byCard = terms[LAST_ROUND - state.round]
    for (const card of members(state.hands[seat])) for (const [at, factor] of byCard[card]) visit(at, factor)
    for (const card of members(state.spent[seat]))
      for (const [at, factor] of byCard[card]) visit(CARD_WEIGHTS + at, factor)
    visit(PLACES + ((seat - nextLeader(state) + players) % players), 1)
  }

  /** One step of least squares on each seat's later points, against the table's mean. */
  function learn(state: GameState, end: GameState, rate: number): void {
    const misses = end.points.map((points, seat) => {
      let miss = (points - state.points[seat]) / meanPlant(rules)
      eachTerm(state, seat, (weight, factor) => (miss -= weights[weight] * factor))
      return miss
    })
    const mean = sum(misses) / players
    misses.forEach((miss, seat) =>
      eachTerm(state, seat, (weight, factor) => (weights[weight] += rate * (miss - mean) * factor)),
    )
  }

  for (let game = 0; game < GAMES; game++) {
    const state = newGame(rules)
    const deal = shuffleUnseen(state, random)
    const roundEnds: GameState[] = []
    policy.mood = random.next()
    playOut(state, deal, (asked) => {
      if (asked.round > roundEnds.length && asked.round < LAST_ROUND) {
        roundEnds.push(copyState(asked))
        finishRound(roundEnds[asked.round - 1], policy.answer)
      }
      return policy.answer(asked)
    })
    for (const roundEnd of roundEnds) learn(roundEnd, state, LEARNING_RATE * (1 - game / GAMES) ** 3)
  }
  const all = [...weights].map((weight) => rounded(weight, 2))
  return { cards: all.slice(0, CARD_WEIGHTS), places: all.slice(PLACES) }
}

const fitted = Object.fromEntries([2, 3, 4, 5].map((players) => [players, fit(players)]))
writeFileSync('src-main/analysis/search/worth-weights.json', JSON.stringify(fitted) + '\n')
