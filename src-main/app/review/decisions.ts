import type { ResultOf } from '@shared/api'
import type { Attempt, DecisionDetail } from '@shared/api/review'
import { Problem } from '@shared/text/problem'
import { sameMove } from '@shared/game/question'
import { HAND_SIZE, type Move } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import { sameChoice } from '@shared/record/review'
import { playedOption } from '@shared/record/review-summary'
import { say } from '@shared/text/text'
import { nameChoice, optionFor } from '../../analysis/search/choices'
import { hindsightOf } from '../../analysis/review/hindsight'
import { keptReview } from '../../analysis/review/kept-review'
import { DecisionPoints, withLikelyHand } from '../../analysis/review/decisions'
import { gradeDecision } from '../../analysis/workers/review'
import { frameOf, moveOf } from '../../engine'
import { questionOf } from '../../replay/question'

const notReviewed = (): Problem =>
  new Problem(
    'not-reviewed',
    say('That decision is not in the game’s review. Review the game again.', '覆盤結果裡沒有這個決定，請重新覆盤。'),
  )

/** A decision of the kept review, with its position and the engine's answer for each of its options. */
function reviewed(record: GameRecord, node: number) {
  const review = keptReview(record)
  const game = new DecisionPoints(record)
  const decision = review?.decisions.find((it) => it.node === node)
  const recorded = game.decisions.find((it) => it.node === node)
  if (!review || !decision || !recorded) throw notReviewed()
  const position = withLikelyHand(recorded, decision)
  const answers = decision.options.map(({ choice }) => {
    const answer = position.options.find((option) => sameChoice(nameChoice(position.state, option).choice, choice))
    if (answer === undefined) throw notReviewed()
    return answer
  })
  return { review, decision, position, answers, end: game.state }
}

export function detailOf(record: GameRecord, node: number): DecisionDetail {
  const { position, answers, end } = reviewed(record, node)
  const { state } = position
  return { moves: answers.map((answer) => moveOf(state, answer)), hindsight: hindsightOf(state, end, answers) }
}

export function retryOf(record: GameRecord, node: number): ResultOf<'review.retry'> {
  const { state, options } = reviewed(record, node).position
  const question = questionOf(state, record.players)
  if (!question) throw notReviewed()
  // Of an unknown hand, only the two cards played are on offer.
  const moves = options.map((option) => moveOf(state, option))
  const answers = question.answers.filter(({ move }) => moves.some((other) => sameMove(move, other)))
  const isOnOffer = (key: string) =>
    question.hand.length === HAND_SIZE || answers.some(({ keys }) => keys.includes(key))
  const hand = question.hand.filter(({ key }) => isOnOffer(key))
  // The default choice is often the answer.
  return { question: { ...question, answers, hand, suggested: undefined }, frame: frameOf(state, question.seat) }
}

export async function attemptOf(record: GameRecord, node: number, move: Move, signal: AbortSignal): Promise<Attempt> {
  const { review, decision, position } = reviewed(record, node)
  const played = optionFor(position.state, position.options, move)
  const { choice } = nameChoice(position.state, played)
  // What the review itself called best always passes.
  if (sameChoice(choice, decision.best)) return { grade: 'best', option: decision.options[0] }
  const future = review.standings.find(({ round }) => round === decision.round - 1)?.future
  const verdict =
    played === position.played
      ? decision
      : await gradeDecision({ ...position, played }, { ...review, future }, { signal })
  const option = playedOption(verdict)
  if (!option) throw notReviewed()
  return { grade: verdict.grade, option }
}
