import { isGraded, type Decision } from '@shared/record/review'
import { withAnswer } from '../src-main/analysis/review/answers'
import { askBot } from '../src-main/analysis/workers/ask'
import { DecisionPoints } from '../src-main/analysis/review/decisions'
import { regrade, REVIEW_BUDGET, reviewGame } from '../src-main/analysis/workers/review'
import { builtPool, medianWithRange, recordedGame, secondsFor, withoutHands } from './analysis'
import type { Figure } from './figure'

const GAMES = 3

function slowestWithin(name: string, seconds: number[], limit: number): Figure {
  return { name, value: medianWithRange(seconds, 2), target: `all within ${limit}`, met: Math.max(...seconds) <= limit }
}

/** Every timing starts with no thread alive, as it does for a user. */
export default async function review(): Promise<Figure[]> {
  const firstGrades: number[] = []
  const firstPlays: number[] = []
  const wholeReviews: number[] = []
  const answers: number[] = []
  const regrades: number[] = []
  const dealer = builtPool(1)
  for (let game = 0; game < GAMES; game++) {
    const record = await recordedGame(dealer, ['greedy', 'random', 'greedy', 'random'], 1, game)
    const start = performance.now()
    const onDecision = ({ kind, grade }: Decision) => {
      // A forced move needs no search, and would flatter the figure.
      if (!isGraded(grade)) return
      const seconds = (performance.now() - start) / 1000
      firstGrades[game] ??= seconds
      if (kind === 'play') firstPlays[game] ??= seconds
    }
    wholeReviews.push(await secondsFor(() => reviewGame(record, REVIEW_BUDGET, { pool: builtPool(2), onDecision })))

    const unknown = withoutHands(record)
    const first = await reviewGame(unknown, REVIEW_BUDGET, { pool: builtPool(2) })
    for (const { round, seat, name } of first.questions?.slice(0, 1) ?? []) {
      const answered = () => withAnswer(unknown, { round, seat, card: name }, true)
      regrades.push(await secondsFor(() => regrade(answered(), first, { pool: builtPool(2) })))
    }

    const pool = builtPool(1)
    for (const { state, options } of new DecisionPoints(record).decisions) {
      const isAsked = state.ask === 'play' && state.actor === 0 && options.length > 1
      if (isAsked) answers.push(await secondsFor(() => askBot('strong', state, { pool })))
    }
  }
  return [
    slowestWithin('seconds to the first grade', firstGrades, 1),
    { name: 'seconds to the first grade of a two-card play', value: medianWithRange(firstPlays, 2) },
    slowestWithin('seconds for a four-player review, two threads', wholeReviews, 15),
    slowestWithin('seconds to regrade after an answer, two threads', regrades, 2),
    slowestWithin('seconds for a play of the strong bot', answers, 0.5),
  ]
}
