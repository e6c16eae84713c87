import type { GameRecord } from '@shared/record/record'
import { isFault, type Decision, type Review } from '@shared/record/review'
import { playedOption } from '@shared/record/review-summary'
import { percent } from '@shared/words/review'
import { BOTS } from '../../src-main/analysis/bots/bots'
import { randomGame } from '../../src-main/analysis/bots/random-game'
import { REVIEW_BUDGET, reviewGame } from '../../src-main/analysis/workers/review'
import { sum } from '../../src-main/analysis/search/statistics'
import { Random, seatToAct } from '../../src-main/engine'
import { builtPool, withoutHands } from '../analysis'
import { quantile, type Figure } from '../figure'
import { ruleOfThumb } from './rule-of-thumb'

const GAMES = 60
const STRONG_SAMPLES = 300
const RESAMPLINGS = 1000
const PLAYERS = { ...BOTS, 'rule-of-thumb': ruleOfThumb }
type Kind = keyof typeof PLAYERS
const KINDS = Object.keys(PLAYERS) as Kind[]

/** One game, reviewed with its hands and without. */
export interface Twice {
  kinds: Kind[]
  truth: Review
  guess: Review
}

export function mixedGame(game: number): { kinds: Kind[]; record: GameRecord } {
  const players = 2 + (game % 4)
  const kinds = new Random(game).shuffle([...KINDS, ...KINDS]).slice(0, players)
  const record = randomGame(players, game, { leader: game % players }, (random) => {
    const seats = kinds.map((kind) => PLAYERS[kind](random, STRONG_SAMPLES))
    return (state) => seats[seatToAct(state)](state)
  })
  return { kinds, record }
}

const mean = (values: (number | boolean)[]): number => sum(values.map(Number)) / values.length

function correlation(pairs: number[][]): number {
  const means = [0, 1].map((i) => mean(pairs.map((pair) => pair[i])))
  const moment = (i: number, j: number) => sum(pairs.map((pair) => (pair[i] - means[i]) * (pair[j] - means[j])))
  return moment(0, 1) / Math.sqrt(moment(0, 0) * moment(1, 1))
}

const seatsOf = (games: Twice[], field: 'accuracy' | 'luck', only?: Kind): number[][] =>
  games.flatMap(({ kinds, truth, guess }) =>
    kinds.flatMap((kind, seat) =>
      only && kind !== only ? [] : [[truth, guess].map((it) => it.seats[seat][field] ?? 0)],
    ),
  )

/** Only the plays whose hand was inferred: the rest are graded alike, and would flatter every share. */
const playsOf = (games: Twice[], only?: Kind) =>
  games.flatMap(({ kinds, truth, guess }) =>
    guess.decisions.flatMap((said, i) => {
      const won = guess.standings[guess.standings.length - 1].chances[said.seat]
      return said.hand && (!only || kinds[said.seat] === only) ? [{ real: truth.decisions[i], said, won }] : []
    }),
  )

const isMistake = ({ grade }: Decision) => grade === 'mistake' || grade === 'blunder'
const errorOf = (games: Twice[], only?: Kind) =>
  mean(seatsOf(games, 'accuracy', only).map(([real, said]) => Math.abs(real - said)))
const underRating = (games: Twice[], only: Kind) =>
  mean(seatsOf(games, 'accuracy', only).map(([real, said]) => real - said))
const found = (games: Twice[], only?: Kind) =>
  mean(playsOf(games, only).flatMap(({ real, said }) => (isMistake(real) ? [isFault(said.grade)] : [])))
const deserved = (games: Twice[], only?: Kind) =>
  mean(playsOf(games, only).flatMap(({ real, said }) => (isMistake(said) ? [isFault(real.grade)] : [])))

export function figuresOf(games: Twice[]): Figure[] {
  // The seats and plays of one game stand or fall together, so the intervals resample whole games.
  const random = new Random(1)
  const resampled = Array.from({ length: RESAMPLINGS }, () => games.map(() => random.pick(games)))
  const points = (share: number) => (100 * share).toFixed(1)
  const share = (value: number) => percent(value, 1)
  const plain = (value: number) => value.toFixed(2)
  function figure(
    name: string,
    measure: (games: Twice[]) => number,
    shown: typeof points,
    least?: number,
    most?: number,
  ): Figure {
    const value = measure(games)
    const values = resampled.map((sample) => measure(sample)).filter(Number.isFinite)
    const [low, high] = [0.025, 0.975].map((at) => shown(quantile(values, at) ?? NaN))
    const target =
      least === undefined
        ? most && { target: `at most ${shown(most)}`, met: value <= most }
        : { target: shown(least), met: value >= least }
    return { name, value: `${shown(value)} (${low} to ${high})`, ...target }
  }
  const plays = playsOf(games)
  const unfitted = 'rule-of-thumb'
  const miss = (fifth: number) => (sample: Twice[]) =>
    mean(
      playsOf(sample).flatMap(({ said, won }) => {
        const chance = playedOption(said)?.chance ?? 0
        return Math.min(4, Math.floor(5 * chance)) === fifth ? [won - chance] : []
      }),
    )
  return [
    {
      name: 'games, seats, inferred plays, true mistakes',
      value: [games, seatsOf(games, 'luck'), plays, plays.filter(({ real }) => isMistake(real))]
        .map((it) => it.length)
        .join(', '),
    },
    figure('correlation of the seats’ accuracy', (it) => correlation(seatsOf(it, 'accuracy')), plain, 0.85),
    figure('mean error of a seat’s accuracy, in points', errorOf, points, undefined, 0.08),
    ...KINDS.map((kind) =>
      figure(
        `${kind} seats under-rated by`,
        (it) => underRating(it, kind),
        points,
        undefined,
        kind === 'greedy' || kind === 'strong' ? 0.06 : undefined,
      ),
    ),
    figure('mistakes and blunders called at least an inaccuracy', found, share, 0.7),
    figure('plays called a mistake or worse that are truly at least an inaccuracy', deserved, share, 0.75),
    figure(`${unfitted} alone: mean error`, (it) => errorOf(it, unfitted), points),
    figure(`${unfitted} alone: mistakes found`, (it) => found(it, unfitted), share),
    figure(`${unfitted} alone: accusations deserved`, (it) => deserved(it, unfitted), share),
    figure('how sure the grades say that they are', (it) => mean(playsOf(it).map(({ said }) => said.sure ?? 0)), share),
    figure(
      'how often they are right about a fault',
      (it) => mean(playsOf(it).map(({ real, said }) => isFault(real.grade) === isFault(said.grade))),
      share,
    ),
    figure('correlation of the seats’ luck', (it) => correlation(seatsOf(it, 'luck')), plain),
    ...[0, 1, 2, 3, 4].map((i) =>
      figure(`wins less the chance given to a play, ${20 * i}% to ${20 * i + 20}%`, miss(i), points),
    ),
  ]
}

export default async function inference(): Promise<Figure[]> {
  const pool = builtPool()
  const games: Twice[] = []
  for (let game = 0; game < GAMES; game++) {
    const { kinds, record } = mixedGame(game)
    const truth = await reviewGame(record, REVIEW_BUDGET, { pool })
    // With another seed, so that the two share no sampling error.
    const guess = await reviewGame(withoutHands(record), { ...REVIEW_BUDGET, seed: REVIEW_BUDGET.seed + 1 }, { pool })
    games.push({ kinds, truth, guess })
  }
  return figuresOf(games)
}
