import type { GameRecord } from '@shared/record/record'
import { isGraded, REVIEW_VERSION, type Decision, type Review, type SeatReview, type Standing } from '@shared/record/review'
import { Random, seatToAct, type GameState } from '../../engine'
import { accuracyOf } from '../review/accuracy'
import { nameChoice, nameQuestion } from '../search/choices'
import type { Verdict } from '../review/judge'
import { lineDigest } from '../review/kept-review'
import { DecisionPoints, type DecisionPoint } from '../review/decisions'
import type { Budget } from '../search/search'
import { rounded, sum } from '../search/statistics'
import { actorView, openView, publicView, type View } from '../search/view'
import { sharedPool, type Job } from './pool'

export const REVIEW_BUDGET: Budget = { seed: 1, samples: 3000 }

/** A position's seed comes from what is public there, so that no hidden card and no other decision can change it. */
const budgetAt = (state: GameState, { seed, samples }: Budget): Budget => ({
  seed: new Random(seed, state.round, state.actor, state.meals.length).next(),
  samples,
})

export async function gradeDecision(
  { state, played, options, node, limit }: DecisionPoint,
  budget: Budget,
  { pool = sharedPool, signal }: Job = {},
): Promise<Decision> {
  const { choice, cards } = nameChoice(state, played)
  const unjudged = { loss: 0, error: 0, stake: 0, options: [] }
  const verdict: Verdict =
    options.length > 1
      ? await pool.run('judge', { view: actorView(state), options, played, ...budgetAt(state, budget) }, signal)
      : options.length === 1
        ? { best: choice, grade: 'forced', ...unjudged }
        : { best: null, grade: 'ungraded', ...unjudged }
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

/** Everybody's chances just before a deal, which is their mean over all deals, and just after it. */
type DealChances = [before: number[], after: number[]]

function seatReview(
  seat: number,
  players: number,
  decisions: Decision[],
  deals: DealChances[],
  samples: number,
): SeatReview {
  const graded = decisions.filter((decision) => decision.seat === seat && isGraded(decision.grade))
  const loss = sum(graded.map((decision) => decision.loss))
  const variance = sum(deals.flat().map((chances) => (chances[seat] * (1 - chances[seat])) / samples))
  return {
    accuracy: accuracyOf(decisions, seat, players),
    luck: rounded(sum(deals.map(([before, after]) => after[seat] - before[seat]))),
    luckError: rounded(Math.sqrt(variance)),
    loss: rounded(loss),
  }
}

/** Reviews the main line. `onDecision` hears each grade as it comes, in no fixed order. */
export async function reviewGame(
  record: GameRecord,
  budget: Budget = REVIEW_BUDGET,
  { pool = sharedPool, signal, onProgress, onDecision }: Job & { onDecision?(decision: Decision): void } = {},
): Promise<Review> {
  const game = new DecisionPoints(record)
  const decisions: Decision[] = []
  const standings: Standing[] = []
  const deals: DealChances[] = []
  const chances = (view: View, stop: AbortSignal) => pool.run('chancesOf', { view, ...budgetAt(view, budget) }, stop)

  const grading = game.decisions.map((position, i) => async (stop: AbortSignal) => {
    decisions[i] = await gradeDecision(position, budget, { pool, signal: stop })
    onDecision?.(decisions[i])
  })
  const stops = game.scoresKnown ? [...game.intervals, { node: game.node, before: game.state }] : game.intervals
  const graphing = stops.map(({ node, before }, i) => async (stop: AbortSignal) => {
    const { winners } = game
    const shares =
      before === game.state && winners
        ? before.points.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0))
        : await chances(publicView(before), stop)
    const round = before.ask === 'over' ? before.round : before.round - 1
    standings[i] = { round, node, chances: shares.map((share) => rounded(share)) }
  })
  const dealing = game.intervals
    .flatMap(({ before, dealt }) => (dealt ? [{ before, dealt }] : []))
    .map(({ before, dealt }, i) => async (stop: AbortSignal) => {
      deals[i] = [await chances(openView(before), stop), await chances(openView(dealt), stop)]
    })

  // Late rounds leave the least to play out, so starting there gives the first grades soonest.
  const steps = [...grading.reverse(), ...graphing, ...dealing]
  let done = 0
  await pool.each(steps.length, signal, async (i, stop) => {
    await steps[i](stop)
    onProgress?.(++done, steps.length)
  })
  const seats = record.players.map((_, seat, { length }) => seatReview(seat, length, decisions, deals, budget.samples))
  const { seed, samples } = budget
  return { version: REVIEW_VERSION, line: lineDigest(record), seed, samples, decisions, seats, standings }
}
