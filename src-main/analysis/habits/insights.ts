import type { Player } from '@shared/game/seats'
import { HABIT_THEMES, type GameFigures, type Habit, type Insights } from '@shared/record/habits'
import type { GameRecord } from '@shared/record/record'
import { isOutdated, MARGIN, type SeatGrades } from '@shared/record/review'
import { DecisionPoints } from '../review/decisions'
import { CUT_OFFS } from '../review/grades'
import { keptReview } from '../review/kept-review'
import type { Budget } from '../search/search'
import { estimate, rounded, sum } from '../search/statistics'
import { gradesOf, seatsToRegrade } from '../workers/review'
import { findHabits, type Finding, type Weighed } from './evidence'
import { observe, type Observation } from './leanings'

/** A habit rests on many decisions, whose errors of sampling cancel, so each needs fewer deals than in a review. */
export const HABITS_BUDGET: Budget = { seed: 1, samples: 500 }

const EXAMPLES = 3
const FEWEST_FOR_TREND = 10

/** All that habits need of one seat's game. */
export interface SeatGame {
  figures: GameFigures
  players: Player[]
  observations: Observation[]
}

/** A seat's grades from the review kept with the game, if that is up to date. */
export function keptGrades(record: GameRecord, seat: number): SeatGrades | undefined {
  const review = keptReview(record)
  return review && !isOutdated(review) && !seatsToRegrade(record, review).includes(seat)
    ? gradesOf(review, seat)
    : undefined
}

export function seatGame(game: string, record: GameRecord, seat: number, { decisions, figures }: SeatGrades): SeatGame {
  const { decisions: points, winners = [] } = new DecisionPoints(record)
  return {
    figures: {
      game,
      date: record.date,
      accuracy: figures.accuracy,
      luck: figures.luck,
      loss: figures.loss,
      won: winners.length > 0 ? rounded(Number(winners.includes(seat)) / winners.length) : undefined,
      inferred: Boolean(figures.inferred),
    },
    players: record.players.map(({ colour, name }) => ({ colour, name })),
    observations: decisions.flatMap((decision) => {
      const point = points.find(({ node }) => node !== undefined && node === decision.node)
      return (point && observe(point, decision)) ?? []
    }),
  }
}

type Case = Weighed & { from: SeatGame }

const meanOf = (values: readonly number[]) => estimate(values.length, (i) => values[i])
const lossOf = (cases: readonly Case[]): number => sum(cases.map(({ decision }) => decision.loss))

function habitOf({ id, lapses, opposites, fluke }: Finding<Case>, games: number): Habit {
  const theme = HABIT_THEMES[id]
  // The clearest example is one that the review explains by the same theme.
  const clarity = ({ decision }: Case) => decision.loss * (decision.idea?.theme === theme ? 3 : 1)
  const examples = [...lapses]
    .sort((a, b) => clarity(b) - clarity(a))
    .slice(0, EXAMPLES)
    .sort((a, b) => b.decision.loss - a.decision.loss)
  return {
    id,
    theme,
    times: lapses.length,
    games: new Set(lapses.map(({ from }) => from)).size,
    opposite: opposites.length,
    cost: rounded((lossOf(lapses) - lossOf(opposites)) / games),
    fluke: Number(fluke.toPrecision(2)),
    examples: examples.map(({ decision, from: { figures, players } }) => ({
      game: figures.game,
      date: figures.date,
      players,
      decision,
    })),
  }
}

function trendOf(accuracies: readonly number[]): Insights['trend'] {
  if (accuracies.length < FEWEST_FOR_TREND) return undefined
  const half = accuracies.length >> 1
  const [earlier, later] = [accuracies.slice(0, half), accuracies.slice(half)].map(meanOf)
  const isClear = Math.abs(later.mean - earlier.mean) > MARGIN * Math.hypot(earlier.error, later.error)
  return { earlier: rounded(earlier.mean), later: rounded(later.mean), isClear }
}

/** One player over these games, which come oldest first. */
export function insightsOf(games: readonly SeatGame[]): Insights {
  const history = games.map(({ figures }) => figures)
  const graded = history.filter(({ accuracy }) => accuracy !== null)
  const accuracies = graded.flatMap(({ accuracy }) => accuracy ?? [])
  const finished = games.filter(({ figures }) => figures.won !== undefined)
  const perGame = (part: 'luck' | 'loss') => rounded(sum(graded.map((game) => game[part])) / (graded.length || 1))
  const cases = games.flatMap((from) =>
    from.observations.map((it) => ({
      ...it,
      from,
      weight: it.decision.loss / CUT_OFFS[from.players.length].inaccuracy,
    })),
  )
  return {
    games: games.length,
    accuracy: graded.length > 0 ? rounded(meanOf(accuracies).mean) : null,
    habits: findHabits(cases, graded.length || 1)
      .map((finding) => habitOf(finding, graded.length))
      .sort((a, b) => b.cost - a.cost),
    luck: perGame('luck'),
    loss: perGame('loss'),
    finished: finished.length,
    wins: rounded(sum(finished.map(({ figures }) => figures.won ?? 0)), 2),
    fairWins: rounded(sum(finished.map(({ players }) => 1 / players.length)), 2),
    trend: trendOf(accuracies),
    history,
  }
}
