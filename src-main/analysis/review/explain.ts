import { isSetback, type Option, type Reason } from '@shared/record/review'
import { seatToAct } from '../../engine'
import { nameChoice } from '../search/choices'
import { rounded } from '../search/statistics'
import { savedCard, type Trial } from './trials'
import type { View } from '../search/view'
import { reasonOf, subjectOf } from './card-fates'

const REASONS = 2
const RAREST = 0.1
/** In points: how much a fortune with no points of its own counts for, when reasons are ranked. */
const SETBACK = -4
const SMALL_GAIN = 1
/** How much more a reason counts when it points the same way as the verdict. */
const TELLING = 3
/** Two plays can differ in little. What matters most to each then still says why it is good or bad. */
const SHARED = 0.9

const weightOf = (reason: Reason): number => reason.share * (isSetback(reason) ? SETBACK : reason.points || SMALL_GAIN)

/** A better play that scores less now is better for the card that it saves. */
function keptCard(view: View, own: Trial, other: Trial): Reason[] {
  const seat = seatToAct(view)
  const card =
    view.round < view.rules.options.rounds && own.points[seat] < other.points[seat] && savedCard(view, own, other)
  return card ? [{ fortune: 'kept', clause: 'round.cleanup', seat, card, paired: false, share: 1, points: 0 }] : []
}

/** What most sets an option apart from the one that it is compared with: at most one reason a card. */
function reasonsFor(view: View, own: Trial, other: Trial): Reason[] {
  const seat = seatToAct(view)
  const isBetter = own.rated.loss <= other.rated.loss
  const scored = own.findings
    .filter(({ share }) => share >= RAREST)
    .map((reason) => {
      const same = other.findings.find((it) => it.fortune === reason.fortune && subjectOf(it) === subjectOf(reason))
      const change = weightOf(reason) - (same ? (view.revealed ? 1 : SHARED) * weightOf(same) : 0)
      const helps = change > 0 === (reason.seat === seat)
      const score = Math.abs(change) * (helps === isBetter ? TELLING : 1) * (reason.seat === seat ? 2 : 1)
      return { reason, score }
    })
    .filter(({ reason, score }) => score > 0 || reason.seat === seat)
    .sort((a, b) => b.score - a.score || b.reason.share - a.reason.share)
    .map(({ reason }) => reasonOf(reason))
  const distinct = scored.filter((reason, i) => scored.findIndex((it) => subjectOf(it) === subjectOf(reason)) === i)
  return [...distinct.slice(0, REASONS), ...(isBetter ? keptCard(view, own, other) : [])]
}

/** Gives each option its reasons. The best, which comes first, is compared with `played`, or else with the next best. */
export function explain(view: View, trials: readonly Trial[], played?: number): Option[] {
  const [best, runnerUp = best] = trials
  const foil = trials.find((it) => it !== best && it.rated.option === played)
  return trials.map((own) => ({
    ...nameChoice(view, own.rated.option),
    chance: rounded(own.rated.chance),
    loss: rounded(own.rated.loss),
    error: rounded(own.rated.error),
    points: rounded(own.points[seatToAct(view)], 1),
    reasons: reasonsFor(view, own, foil && own !== foil ? foil : own === best ? runnerUp : best),
  }))
}
