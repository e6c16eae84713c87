import type { reviewRoutes, ReviewView } from '@shared/api/review'
import { Problem } from '@shared/text/problem'
import type { Review } from '@shared/record/review'
import type { Viewer } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { keptReview, lineDigest, withReview } from '../../analysis/review/kept-review'
import { REVIEW_BUDGET, reviewGame } from '../../analysis/workers/review'
import { hasRoomForReview } from '../../formats/replay-file'
import { attemptOf, detailOf, retryOf } from './decisions'
import type { Handlers, Services } from '../services'

const DEEP_BUDGET = { ...REVIEW_BUDGET, samples: 5 * REVIEW_BUDGET.samples }

const NOT_KEPT = say(
  'This game’s file has no room left for the review, so it is shown but not saved. Your notes are still saved.',
  '這場牌局的檔案已經放不下覆盤結果，所以只會顯示，不會儲存。你的筆記仍會照常儲存。',
)

type Grades = Pick<Review, 'line' | 'samples' | 'decisions' | 'seats' | 'standings'>

function reviewView({ samples, decisions, seats, standings }: Grades, viewer: Viewer, complete: boolean): ReviewView {
  const isOpen = (seat: number) => viewer === 'all' || viewer === seat
  return {
    complete,
    samples,
    decisions: decisions.filter(({ seat }) => isOpen(seat)),
    seats: seats.map((figures, seat) =>
      viewer === 'all' ? figures : isOpen(seat) ? { accuracy: figures.accuracy } : {},
    ),
    standings,
  }
}

export function reviewHandlers({ gameStore, report }: Services): Handlers<typeof reviewRoutes> {
  const underWay = new Map<string, Grades>()
  return {
    'review.get': async ({ id, viewer }) => {
      const record = await gameStore.read(id)
      const sofar = underWay.get(id)
      if (sofar && sofar.line === lineDigest(record)) return { review: reviewView(sofar, viewer, false), stale: false }
      const kept = keptReview(record)
      return { review: kept ? reviewView(kept, viewer, true) : null, stale: !kept && record.review !== undefined }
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

    'review.detail': async ({ id, node }) => detailOf(await gameStore.read(id), node),
    'review.retry': async ({ id, node }) => retryOf(await gameStore.read(id), node),
    'review.attempt': async ({ id, node, move }, { signal }) => attemptOf(await gameStore.read(id), node, move, signal),
  }
}
