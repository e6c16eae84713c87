import type { GameRecord } from '@shared/record/record'
import { answersOf, type Held } from '@shared/record/held'
import {
  isGraded,
  isOutdated,
  JUDGE,
  REVIEW_VERSION,
  type Decision,
  type Future,
  type MaybeHeld,
  type Review,
  type SeatGrades,
  type SeatReview,
  type Standing,
} from '@shared/record/review'
import { questionsOf } from '@shared/record/review-summary'
import { copyState, downOf, finishDraw, NONE, Random, seatToAct, upOf, type GameState } from '../../engine'
import { accuracyOf } from '../review/accuracy'
import { nameChoice, nameQuestion } from '../search/choices'
import { evidenceOf, playsOf } from '../review/inference'
import type { Verdict } from '../review/judge'
import { lineDigest } from '../review/kept-review'
import type { OpenTable } from '../review/luck'
import { DecisionPoints, type DecisionPoint, type Interval } from '../review/decisions'
import type { Budget } from '../search/search'
import { rounded, sum, type Estimate } from '../search/statistics'
import { actorView, openView, publicView } from '../search/view'
import { sharedPool, type Job } from './pool'

export const REVIEW_BUDGET: Budget = { seed: 1, samples: 3000 }
/** For every so many samples, a point of the graph plays one game to its end. */
const SAMPLES_A_GAME = 5

/** A position's seed comes from what is public there, so that no hidden card and no other decision can change it. */
const budgetAt = (state: GameState, { seed, samples }: Budget, future?: Future): Budget => ({
  seed: new Random(seed, state.round, state.actor, state.meals.length).next(),
  samples,
  future,
})

function decisionOf({ state, played, node, limit }: DecisionPoint, verdict: Verdict): Decision {
  const { choice, cards } = nameChoice(state, played)
  return {
    round: state.round,
    seat: seatToAct(state),
    ...nameQuestion(state),
    played: choice,
    ...verdict,
    ...(limit && { limit }),
    ...(node !== undefined && { node }),
    cards,
  }
}

/** Grades a decision among the options that its position lists. */
export async function gradeDecision(
  position: DecisionPoint,
  budget: Budget,
  { pool = sharedPool, signal }: Job = {},
): Promise<Decision> {
  const { state, played, options } = position
  const unjudged = { loss: 0, error: 0, stake: 0, options: [] }
  const verdict: Verdict =
    options.length > 1
      ? await pool.run(
          'judge',
          { view: actorView(state), options, played, ...budgetAt(state, budget, budget.future) },
          signal,
        )
      : options.length === 1
        ? { best: nameChoice(state, played).choice, grade: 'forced', ...unjudged }
        : { best: null, grade: 'ungraded', ...unjudged }
  return decisionOf(position, verdict)
}

/** Says of each inferred card when the seat went on to play it. */
function withLaterPlays({ hand, ...verdict }: Verdict, later: readonly DecisionPoint[]): Verdict {
  function dated<Card extends MaybeHeld>(card: Card): Card {
    const play = later.find(({ state, played }) =>
      [upOf(played), downOf(played)].some((it) => state.rules.animalNames[it] === card.name),
    )
    return play ? { ...card, playedIn: play.state.round } : card
  }
  return {
    ...verdict,
    hand: hand && { ...hand, likely: hand.likely.map(dated), ...(hand.doubt && { doubt: dated(hand.doubt) }) },
  }
}

function seatReview(seat: number, players: number, decisions: Decision[], deals: Estimate[][]): SeatReview {
  const graded = decisions.filter((decision) => decision.seat === seat && isGraded(decision.grade))
  const loss = sum(graded.map((decision) => decision.loss))
  return {
    accuracy: accuracyOf(decisions, seat, players),
    luck: rounded(sum(deals.map((luck) => luck[seat].mean))),
    luckError: rounded(Math.hypot(...deals.map((luck) => luck[seat].error))),
    loss: rounded(loss),
    inferred: graded.filter(({ hand }) => hand).length,
  }
}

/** The seats whose answers are not those that a review took into account. */
export function seatsToRegrade(record: GameRecord, { held = [] }: Review): number[] {
  const ofSeat = (answers: Held[], seat: number) => JSON.stringify(answers.filter((answer) => answer.seat === seat))
  return [...record.players.keys()].filter((seat) => ofSeat(answersOf(record), seat) !== ofSeat(held, seat))
}

/** `onDecision` hears each grade as it comes, in no fixed order. */
export type ReviewJob = Job & { onDecision?(decision: Decision): void }

interface Scope {
  /** A review of the same line. All that the answers since then cannot have changed is kept. */
  earlier?: Review
  /** The one seat whose hands are inferred and whose decisions are graded. */
  only?: number
}

async function review(record: GameRecord, budget: Budget, job: ReviewJob, scope: Scope = {}): Promise<Review> {
  const { earlier, only } = scope
  const isWanted = (seat: number) => only === undefined || seat === only
  const { pool = sharedPool, signal, onProgress, onDecision } = job
  const game = new DecisionPoints(record)
  const held = answersOf(record)
  const plays = record.players.map((_, seat) => playsOf(game.decisions, seat))

  const inferred = new Map<DecisionPoint, number[]>()
  const unknown = plays.filter((own, seat) => isWanted(seat) && own.some(({ limit }) => limit === 'hand-unknown'))
  await pool.each(unknown.length, signal, async (i, stop) => {
    const evidence = unknown[i].map((play) => evidenceOf(play, held))
    const hands = await pool.run('inferHands', { plays: evidence, ...budgetAt(unknown[i][0].state, budget) }, stop)
    unknown[i].forEach(
      (play, at) => play.limit === 'hand-unknown' && hands[at].length > 0 && inferred.set(play, hands[at]),
    )
  })

  // The graph is an onlooker's, so no hand and no answer changes it. Its games also measure each round's future.
  // A position whose last cards are laid, but not all known, cannot be played out.
  const goesOn = game.scoresKnown && !(game.state.ask === 'play' && game.state.actor === NONE)
  const stops = goesOn ? [...game.intervals, { node: game.node, before: game.state }] : game.intervals
  const graph: Promise<Standing>[] = earlier?.standings.map((standing) => Promise.resolve(standing)) ?? []
  async function measure({ node, before }: Interval, stop: AbortSignal): Promise<Standing> {
    const round = before.ask === 'over' ? before.round : before.round - 1
    const { winners } = game
    if (before === game.state && winners)
      return {
        round,
        node,
        chances: before.points.map((_, seat) => rounded(Number(winners.includes(seat)) / winners.length)),
      }
    const input = {
      view: publicView(before),
      ...budgetAt(before, budget),
      samples: Math.ceil(budget.samples / SAMPLES_A_GAME),
    }
    const { chances, future } = await pool.run('playAhead', input, stop)
    return { round, node, chances: chances.map((chance) => rounded(chance)), ...(before !== game.state && { future }) }
  }
  const standingAt = (i: number, stop: AbortSignal) => (graph[i] ??= measure(stops[i], stop))
  async function futureOf(round: number, stop: AbortSignal): Promise<Future | undefined> {
    const i = game.intervals.findIndex(({ before }) => before.round === round)
    return i < 0 ? undefined : (await standingAt(i, stop)).future
  }

  async function grade(position: DecisionPoint, stop: AbortSignal): Promise<Decision> {
    const hands = inferred.get(position)
    const future = position.options.length > 1 ? await futureOf(position.state.round, stop) : undefined
    if (!hands) return gradeDecision(position, { ...budget, future }, { pool, signal: stop })
    const input = { ...evidenceOf(position, held), hands, ...budgetAt(position.state, budget, future) }
    const own = plays[seatToAct(position.state)]
    return decisionOf(
      position,
      withLaterPlays(await pool.run('judgeInferred', input, stop), own.slice(own.indexOf(position) + 1)),
    )
  }
  const decisions = [...(earlier?.decisions ?? [])]
  const changed = earlier && seatsToRegrade(record, earlier)
  const wanted = game.decisions.filter(({ state }) => isWanted(seatToAct(state)))
  const grading = wanted.flatMap((position, i) => {
    if (changed && !(inferred.has(position) && changed.includes(seatToAct(position.state)))) return []
    const run = async (stop: AbortSignal) => {
      decisions[i] = await grade(position, stop)
      onDecision?.(decisions[i])
    }
    return { round: position.state.round, run }
  })
  // A round's future is measured a round early, so that no thread waits for it.
  const graphing = stops.map(({ before }, i) => ({
    round: before.round + 1.5,
    run: (stop: AbortSignal) => standingAt(i, stop),
  }))

  function openTable(at: GameState, round: number): OpenTable {
    const state = copyState(at)
    if (state.ask === 'draw') finishDraw(state, undefined)
    const inRound = plays.map((own) => own.find((play) => play.state.round === round))
    return { view: openView(state), hands: inRound.map((play) => play && inferred.get(play)) }
  }
  const deals: Estimate[][] = []
  const dealing = game.intervals
    .flatMap(({ before, dealt }) => (dealt && dealt.ask !== 'over' ? [{ before, dealt }] : []))
    .map(({ before, dealt }, i) => async (stop: AbortSignal) => {
      const tables = { before: openTable(before, before.round - 1), dealt: openTable(dealt, dealt.round) }
      deals[i] = await pool.run(
        'luckOf',
        { ...tables, ...budgetAt(before, budget, await futureOf(before.round, stop)) },
        stop,
      )
    })

  // Late rounds leave the least to play out, so starting there gives the first grades soonest.
  const lateFirst = [...grading.reverse(), ...graphing].sort((a, b) => b.round - a.round)
  const steps = [...lateFirst.map(({ run }) => run), ...dealing]
  let done = 0
  await pool.each(steps.length, signal, async (i, stop) => {
    await steps[i](stop)
    onProgress?.(++done, steps.length)
  })
  const seats = record.players.map((_, seat, { length }) => seatReview(seat, length, decisions, deals))
  const standings = await Promise.all(graph)
  const { seed, samples } = budget
  const heading = { version: REVIEW_VERSION, line: lineDigest(record), seed, samples } as const
  return { ...heading, decisions, seats, standings, judge: JUDGE, questions: questionsOf(decisions), held }
}

/** Reviews the main line. */
export const reviewGame = (record: GameRecord, budget: Budget = REVIEW_BUDGET, job: ReviewJob = {}): Promise<Review> =>
  review(record, budget, job)

/** What a review says of one seat. */
export const gradesOf = ({ decisions, seats }: Review, seat: number): SeatGrades => ({
  decisions: decisions.filter((decision) => decision.seat === seat),
  figures: seats[seat],
})

/** Gives one seat the grades that a whole review would, in a fraction of the time. */
export const reviewSeat = async (
  record: GameRecord,
  seat: number,
  budget: Budget,
  job: Job = {},
): Promise<SeatGrades> => gradesOf(await review(record, budget, job, { only: seat }), seat)

/**
 * Brings a review up to date with the game's answers, to the result that a whole new one would give. It grades again
 * only the inferred plays of the seats that answered, and luck. A review of another line or judge is made afresh.
 */
export async function regrade(record: GameRecord, earlier: Review, job: ReviewJob = {}): Promise<Review> {
  const budget = { seed: earlier.seed, samples: earlier.samples }
  if (isOutdated(earlier) || earlier.line !== lineDigest(record)) return review(record, budget, job)
  return seatsToRegrade(record, earlier).length === 0 ? earlier : review(record, budget, job, { earlier })
}
