import type { Species } from '@shared/game/cards'
import { Table } from '../../src-main/analysis/habits/table'
import { Appraisal, LEAD } from '../../src-main/analysis/search/appraisal'
import { drawFrom } from '../../src-main/analysis/search/hand-odds'
import { leadOf, shareOfWin } from '../../src-main/analysis/search/playouts'
import { Policy } from '../../src-main/analysis/search/policy'
import { estimate, type Estimate } from '../../src-main/analysis/search/statistics'
import { STYLES } from '../../src-main/analysis/search/styles'
import {
  ALL_ANIMALS,
  answer,
  copyState,
  downOf,
  legalAnswers,
  makeRules,
  members,
  newGame,
  playOf,
  playOut,
  Random,
  seatToAct,
  shuffleUnseen,
  upOf,
  type GameState,
} from '../../src-main/engine'

// Measures a piece of advice. A game is stopped where the advice applies, and played to its end twice with the same
// decks and whims: once following it, and once going against it.

export type Two = [up: number, down: number]

/** A seat about to lay two cards. Advice may read only what that seat can see. */
export class Turn extends Table {
  readonly seat = seatToAct(this.state)
  private ranked?: Two[]

  /** Every play, the most promising first, as the search's own appraisal rates them. */
  get plays(): Two[] {
    if (this.ranked) return this.ranked
    const appraisal = new Appraisal(this.state.rules).look(this.state, this.seat)
    appraisal.weigh(this.state.hands[this.seat], LEAD)
    const merit = ([up, down]: Two) => appraisal.together(up, down, LEAD) + 1e-6 * appraisal.faceUp(up, LEAD)
    const plays = legalAnswers(this.state).map((play): Two => [upOf(play), downOf(play)])
    return (this.ranked = plays.sort((a, b) => merit(b) - merit(a)))
  }

  /** The most promising play of one sort, against the most promising of another: by default, of all the rest. */
  rather(advised: (cards: Two) => boolean, than = (cards: Two) => !advised(cards)): Fork | undefined {
    const [one, other] = [this.plays.find(advised), this.plays.find(than)]
    return one && other && [this.lay(one), this.lay(other)]
  }

  /** The most promising two cards the advised way up, against the other way. */
  facing(isAdvised: (cards: Two) => boolean): Fork | undefined {
    if (this.isLast) return undefined
    const [a, b] = this.plays[0]
    const ways: Two[] = [
      [a, b],
      [b, a],
    ]
    const [one, other] = [ways.find(isAdvised), ways.find((cards) => !isAdvised(cards))]
    return one && other && [this.lay(one), this.lay(other)]
  }

  /** How many cards of a species the rivals did not play in earlier rounds. */
  unspent(species: Species): number {
    const { past, points } = this.state
    const left = points.flatMap((_, seat) =>
      seat === this.seat ? [] : members(ALL_ANIMALS & ~(past?.spent[seat] ?? 0)),
    )
    return this.count(left, species)
  }

  private lay =
    ([up, down]: Two) =>
    (state: GameState) =>
      answer(state, playOf(up, down))
}

/** What to do to the game to follow the advice, and to go against it. */
export type Fork = [advised: (state: GameState) => void, contrary: (state: GameState) => void]
export type Advice = (turn: Turn) => Fork | undefined

/** What following the advice once brought: in the final lead over the mean rival, and in the share of wins. */
export interface Gain {
  cases: number
  points: Estimate
  wins: Estimate
}

const PRIORS = STYLES.map(({ prior }) => prior)

/** Gives each seat one of the search's styles, from careful to random, and its whims for one game. */
export function seatRivals(policy: Policy, players: number, random: Random): Policy {
  policy.mood = random.next()
  for (let seat = 0; seat < players; seat++) policy.styles[seat] = drawFrom(PRIORS, random)
  return policy
}

const TABLES = [2, 3, 4, 5]
/** Rare advice makes do with the cases in this many games for each that is wanted. */
const GAMES_A_CASE = 8

/** What the seat gains by the first of two acts, in points over the mean rival and in its share of the win. */
function compare({ state, seat }: Turn, fork: Fork, policy: Policy, future: number): [number, number] {
  const [advised, contrary] = fork.map((act) => {
    const end = copyState(state)
    const deal = shuffleUnseen(end, new Random(future))
    act(end)
    playOut(end, deal, policy.answer)
    return end
  })
  return [
    (leadOf(advised, seat) - leadOf(contrary, seat)) / (state.rules.players - 1),
    shareOfWin(advised, seat) - shareOfWin(contrary, seat),
  ]
}

/** Each advice takes at most one turn from a game of 2 to 5 players, so that its cases are independent. */
export function measure(advices: readonly Advice[], cases: number, seed: number): Gain[] {
  const boxes = TABLES.map((players) => makeRules(players))
  const policies = boxes.map((rules) => new Policy(rules))
  const found = advices.map((): [number, number][] => [])
  for (let game = 0; game < cases * GAMES_A_CASE && found.some(({ length }) => length < cases); game++) {
    const [rules, policy] = [boxes[game % TABLES.length], policies[game % TABLES.length]]
    const random = new Random(seed, game)
    seatRivals(policy, rules.players, random)
    const state = newGame(rules)
    const turns: Turn[] = []
    playOut(state, shuffleUnseen(state, random), (asked) => {
      if (asked.ask === 'play') turns.push(new Turn(copyState(asked)))
      return policy.answer(asked)
    })
    const [shuffled, future] = [random.shuffle(turns), random.next()]
    advices.forEach((advice, i) => {
      const turn = found[i].length < cases && shuffled.find(advice)
      const fork = turn && advice(turn)
      if (fork) found[i].push(compare(turn, fork, policy, future))
    })
  }
  return found.map((gains) => {
    const [points, wins] = [0, 1].map((part) => estimate(gains.length, (i) => gains[i][part]))
    return { cases: gains.length, points, wins }
  })
}
