import type { Moment } from '@shared/game/timeline'

/** One seat's line on the timeline: heights from 0 to 1, by moment index. */
export type Curve = readonly { at: number; height: number }[]

export interface Marker {
  at: number
  /** One or two characters. */
  sign: string
  label: string
  tone?: 'note' | 'good' | 'bad'
}

export function scoreCurves(moments: readonly Moment[]): Curve[] {
  const scores = new Set(moments.flatMap(({ frame }) => frame.seats.map((seat) => seat.points)))
  const [bottom, top] = [Math.min(0, ...scores), Math.max(1, ...scores)]
  const pointsAt = (at: number, seat: number) => moments[at]?.frame.seats[seat].points
  return (moments[0]?.frame.seats ?? []).map((_, seat) =>
    [...moments.keys()]
      .filter((at) => pointsAt(at, seat) !== pointsAt(at - 1, seat) || pointsAt(at, seat) !== pointsAt(at + 1, seat))
      .map((at) => ({ at, height: (pointsAt(at, seat) - bottom) / (top - bottom) })),
  )
}
