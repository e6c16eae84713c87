import type { GameView } from '@shared/api/games'
import type { Decision } from '@shared/record/outline'
import type { Note } from '@shared/record/record'
import { roundSpans, type Flag, type Moment } from '@shared/game/timeline'

/** A line of the move list: a round's heading, a decision, or a step that has a note or a flag. */
export interface MoveRow {
  at: number
  round?: number
  decision?: Decision
  notes: Note[]
  flags: Flag[]
}

export function indexOfFlag(moments: readonly Moment[], { node, round }: Flag): number {
  const at = moments.findIndex((moment) => moment.node === node)
  return at >= 0
    ? at
    : Math.max(
        0,
        moments.findIndex((moment) => moment.frame.round === round),
      )
}

/** Past this many, the rest only repeat that the record is broken. */
export const MAX_FLAGS_SHOWN = 100

export function moveRows({ timeline, outline }: GameView, placed: readonly { note: Note; at: number }[]): MoveRow[] {
  const { moments, flags } = timeline
  const rowAt = (at: number): MoveRow => ({ at, notes: [], flags: [] })
  const headings = roundSpans(moments).map(({ round, first }) => ({ ...rowAt(first), round }))
  const steps = outline.decisions.map((decision): MoveRow => ({ ...rowAt(decision.at), decision }))
  const stepRow = (at: number) => steps.find((row) => row.at === at) ?? steps[steps.push(rowAt(at)) - 1]

  const game = rowAt(0)
  for (const { note, at } of placed) {
    const heading = headings.find(({ round }) => round === moments[at].frame.round) ?? game
    const row = note.scope === 'step' ? stepRow(at) : note.scope === 'round' ? heading : game
    row.notes.push(note)
  }
  for (const flag of flags.slice(0, MAX_FLAGS_SHOWN)) stepRow(indexOfFlag(moments, flag)).flags.push(flag)
  return [...(game.notes.length > 0 ? [{ ...game, round: 0 }] : []), ...headings, ...steps].sort((a, b) => a.at - b.at)
}
