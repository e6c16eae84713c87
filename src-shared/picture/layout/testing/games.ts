import { randomGame } from '../../../../src-main/analysis/bots/random-game'
import { timelineOf } from '../../../../src-main/replay/timeline'
import type { Moment } from '../../../game/timeline'
import { unnamedPlayers, type Viewer } from '../../../game/seats'
import type { StepKind } from '../../../game/steps'
import { layoutOf, STANDARD_SIZE } from '..'
import { sceneOf, type TableView } from '../scene'

export const momentsOf = (players: number, seed: number, viewer: Viewer = 'all') =>
  timelineOf(randomGame(players, seed), viewer).moments

/** The first step of a kind in seeded four-player games, and the moment before it. */
export function firstOf(kind: StepKind, viewer: Viewer = 'all'): [before: Moment, moment: Moment] {
  for (let seed = 1; seed < 200; seed++) {
    const moments = momentsOf(4, seed, viewer)
    const index = moments.findIndex(({ step }) => step.kind === kind)
    if (index > 0) return [moments[index - 1], moments[index]]
  }
  throw new Error(`no game has a ${kind} step`)
}

export const sceneAt = ({ frame, step }: Moment, extra: Partial<TableView> = {}) =>
  sceneOf(
    { frame, step, players: unnamedPlayers(frame.seats.length), language: 'en', ...extra },
    layoutOf(frame, STANDARD_SIZE, { step }),
  )
