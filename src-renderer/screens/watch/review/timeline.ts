import type { ReviewView } from '@shared/api/review'
import type { Decision } from '@shared/record/review'
import { turningPoints } from '@shared/record/review-summary'
import { GRADE_WORDS, playedWords, turningWords } from '@shared/words/review'
import { playerWords, type Player } from '@shared/game/seats'
import type { Moment } from '@shared/game/timeline'
import { t } from '../../../base/language'
import type { Marker } from '../../../stage/timeline-marks'
import type { TimelineLayer } from '../layers'

/** The last moment of each node on the line, which for a round's last node is the round's end. */
export const endsOfNodes = (moments: readonly Moment[]): Map<number, number> =>
  new Map(moments.map(({ node }, at) => [node, at]))

const SIGNS: Partial<Record<Decision['grade'], string>> = { mistake: '?', blunder: '??' }

/** Each seat's chance of winning, with the turning points and each round's worst decision. */
export function reviewLayer(
  { standings }: ReviewView,
  decisions: readonly { decision?: Decision; at: number }[],
  moments: readonly Moment[],
  players: readonly Player[],
): TimelineLayer {
  const ends = endsOfNodes(moments)
  const onLine = <T extends { node: number }>(items: readonly T[]) =>
    items.flatMap((item) => (ends.has(item.node) ? [{ ...item, at: ends.get(item.node) ?? 0 }] : []))

  const faults = decisions.flatMap(({ decision, at }): Marker[] => {
    const sign = decision && SIGNS[decision.grade]
    // The plays of a round lie too close together for a marker each.
    const isOutdone = decisions.some(
      ({ decision: other }) => other && other.round === decision?.round && other.loss > decision.loss,
    )
    if (!sign || isOutdone) return []
    const words = [GRADE_WORDS[decision.grade], playerWords(players[decision.seat]), playedWords(decision, players)]
    return [{ at, sign, tone: 'bad', label: words.map((part) => t(part)).join(' · ') }]
  })
  const turns = onLine(turningPoints(standings)).map((point): Marker => ({
    at: point.at,
    sign: '↗',
    tone: 'good',
    label: t(turningWords(point, players)),
  }))
  const points = onLine(standings)
  const curves = players.map((_, seat) => points.map(({ at, chances }) => ({ at, height: chances[seat] })))
  return { markers: [...faults, ...turns], ...(points.length > 0 && { curves }) }
}
