import pLimit from 'p-limit'
import type { reviewRoutes, ReviewView } from '@shared/api/review'
import { asProblem, Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { isOutdated, type Review } from '@shared/record/review'
import { questionsOf } from '@shared/record/review-summary'
import type { Viewer } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { withAnswer } from '../../analysis/review/answers'
import { keptReview, lineDigest, withReview } from '../../analysis/review/kept-review'
import { REVIEW_BUDGET, reviewGame } from '../../analysis/workers/review'
import { hasRoomForReview } from '../../formats/replay-file'
import { followAnswers, givenAnswers, seatsBehind, unplayedOf, withOnlyCardsLeft } from './answers'
import { attemptOf, detailOf, retryOf } from './decisions'
import type { Handlers, Services } from '../services'

const DEEP_BUDGET = { ...REVIEW_BUDGET, samples: 5 * REVIEW_BUDGET.samples }

const NOT_KEPT = say(
  'This game’s file has no room left for the review, so it is shown but not saved. Your notes are still saved.',
  '這場牌局的檔案已經放不下覆盤結果，所以只會顯示，不會儲存。你的筆記仍會照常儲存。',
)

type Grades = Pick<Review, 'line' | 'samples' | 'decisions' | 'seats' | 'standings'>

function reviewView(record: GameRecord, viewer: Viewer, grades: Grades, kept?: Review): ReviewView {
  const isOpen = (seat: number) => viewer === 'all' || viewer === seat
  const decisions = grades.decisions.filter(({ seat }) => isOpen(seat))
  return {
    complete: kept !== undefined,
    samples: grades.samples,
    decisions,
    seats: grades.seats.map((figures, seat) =>
      viewer === 'all' ? figures : isOpen(seat) ? { accuracy: figures.accuracy, inferred: figures.inferred } : {},
    ),
    standings: grades.standings,
    outdated: kept !== undefined && isOutdated(kept),
    questions: questionsOf(decisions),
    answers: givenAnswers(record).filter(({ seat }) => isOpen(seat)),
    behind: kept !== undefined && seatsBehind(record, kept).some(isOpen),
  }
}

export function reviewHandlers({ gameStore, report }: Services): Handlers<typeof reviewRoutes> {
  const underWay = new Map<string, Grades>()
  const inTurn = pLimit(1)
  const follow = (id: string) => inTurn(followAnswers, gameStore, id).then(() => null)

  async function saveAnswers(id: string, change: (record: GameRecord) => GameRecord): Promise<null> {
    await gameStore.edit(id, change)
    follow(id).catch((error: unknown) => report(asProblem(error)))
    return null
  }

  return {
    'review.get': async ({ id, viewer }) => {
      const record = await gameStore.read(id)
      const sofar = underWay.get(id)
      if (sofar && sofar.line === lineDigest(record)) return { review: reviewView(record, viewer, sofar), stale: false }
      const kept = keptReview(record)
      return {
        review: kept ? reviewView(record, viewer, kept, kept) : null,
        stale: !kept && record.review !== undefined,
      }
    },

    'review.run': async ({ id, deep }, { client, signal }) => {
      const record = await gameStore.read(id)
      const budget = deep ? DEEP_BUDGET : REVIEW_BUDGET
      const sofar: Grades = {
        line: lineDigest(record),
        samples: budget.samples,
        decisions: [],
        seats: [],
        standings: [],
      }
      underWay.set(id, sofar)
      try {
        const review = await reviewGame(record, budget, {
          signal,
          onDecision: (decision) => sofar.decisions.push(decision),
          onProgress: (done, total) => client.emit('review.progress', { id, done, total }),
        })
        const reviewed = await gameStore.attach(id, (latest) => withReview(latest, review))
        if (!hasRoomForReview(reviewed)) report(new Problem('review-not-kept', NOT_KEPT))
        return null
      } finally {
        if (underWay.get(id) === sofar) underWay.delete(id)
      }
    },

    'review.answer': ({ id, held, ...question }) => saveAnswers(id, (record) => withAnswer(record, question, held)),
    'review.unplayed': async ({ id, seat }) => unplayedOf(await gameStore.read(id), seat),
    'review.cardsLeft': ({ id, seat, cards }) => saveAnswers(id, (record) => withOnlyCardsLeft(record, seat, cards)),
    'review.regrade': ({ id }) => follow(id),

    'review.detail': async ({ id, node }) => detailOf(await gameStore.read(id), node),
    'review.retry': async ({ id, node }) => retryOf(await gameStore.read(id), node),
    'review.attempt': async ({ id, node, move }, { signal }) => attemptOf(await gameStore.read(id), node, move, signal),
  }
}
