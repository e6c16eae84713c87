import type { Feedback, JudgedOption } from '@shared/api/puzzles'
import type { Moment } from '@shared/game/timeline'
import { ROOT } from '@shared/record/record'
import { sameChoice, type Reason } from '@shared/record/review'
import { copyState, frameOf, seatToAct } from '../../engine'
import { CardFates, subjectOf } from '../review/card-fates'
import { verdictOf } from '../review/judge'
import { nameChoice, nameQuestion } from '../search/choices'
import { leadOf, Playouts } from '../search/playouts'
import type { Rated } from '../search/search'
import { sum } from '../search/statistics'
import type { View } from '../search/view'
import { isGoodEnough, PUZZLE_BUDGET } from './puzzle'

const DEALS = 48
/** A reason that holds in this share of the deals should be seen to happen. */
const TELLING = 0.35

/**
 * The rest of the round after an answer, as its seat sees it. The hidden cards are those of the sampled deal that bears
 * out the most of the answer's reasons and, among those, ends nearest to its mean result.
 */
function playedOut(view: View, answer: number, reasons: readonly Reason[]): Moment[] {
  const seat = seatToAct(view)
  const deals = view.revealed ? 1 : DEALS
  const playouts = new Playouts(view, PUZZLE_BUDGET.seed)
  const rounds = Array.from({ length: deals }, (_, deal) => {
    const fates = new CardFates()
    const lead = leadOf(playouts.playRound(playouts.nextDeal(), answer, fates.nextDeal()), seat)
    const isTrue = (reason: Reason) =>
      fates.findings().some((fate) => fate.fortune === reason.fortune && subjectOf(fate) === subjectOf(reason))
    return { deal, lead, borneOut: sum(reasons.map((it) => (it.share >= TELLING && isTrue(it) ? it.share : 0))) }
  })
  const mean = sum(rounds.map(({ lead }) => lead)) / deals
  const [typical] = rounds.sort((a, b) => b.borneOut - a.borneOut || Math.abs(a.lead - mean) - Math.abs(b.lead - mean))

  const again = new Playouts(view, PUZZLE_BUDGET.seed)
  for (let deal = 0; deal < typical.deal; deal++) again.nextDeal()
  const state = copyState(again.nextDeal())
  const moments: Moment[] = []
  again.playRoundOf(state, answer, (step) => moments.push({ node: ROOT, step, frame: frameOf(state, seat) }))
  return moments
}

/** Judges, explains and plays out an answer. `rated` is every option, as `ratePuzzle` gives them. */
export function feedbackOn(view: View, rated: readonly Rated[], answer: number, tempting?: number): Feedback {
  const passes = (reply: number) => rated.some((it) => it.option === reply && isGoodEnough(view, it))
  function judged(reply: number): JudgedOption {
    const { options, grade, idea } = verdictOf(view, rated, reply, PUZZLE_BUDGET)
    const [option] = options.filter(({ choice }) => sameChoice(choice, nameChoice(view, reply).choice))
    return passes(reply) ? { option, grade: grade === 'best' ? grade : 'fine' } : { option, grade, idea }
  }
  const [own, passed, best] = [judged(answer), passes(answer), rated[0].option]
  return {
    passed,
    about: { seat: seatToAct(view), ...nameQuestion(view) },
    answer: own,
    ...(passed && answer !== best && { best: judged(best) }),
    ...(passed && tempting !== undefined && !passes(tempting) && { tempting: judged(tempting) }),
    moments: playedOut(view, answer, own.option.reasons),
  }
}
