import type { GameSummary, GameView } from '@shared/api/games'
import { isStandIns } from '@shared/card-set'
import type { GameRecord } from '@shared/record'
import type { Viewer } from '@shared/seats'
import { verbatim } from '@shared/text'
import { lineThrough } from '@shared/tree'
import { outcomeOf, timelineOf, walkLine } from '../engine/replay'
import type { DeskGame } from '../library/desk'
import { sampleNamed } from './samples'

const headingOf = (id: string, { title, date, players }: GameRecord) => ({
  id,
  title: title ? verbatim(title) : sampleNamed(id)?.title,
  date,
  players: players.map(({ colour, name }) => ({ colour, name })),
})

export const summaryOf = (id: string, record: GameRecord): GameSummary => ({
  ...headingOf(id, record),
  ...outcomeOf(walkLine(record)),
})

export function viewOf(id: string, game: DeskGame, viewer: Viewer, through?: number): GameView {
  const { record, canUndo, canRedo, unsaved } = game
  const { vultureBait, vultureScavenges, snakeAtPair } = record.options
  return {
    ...headingOf(id, record),
    options: { vultureBait, vultureScavenges, snakeAtPair },
    standIns: isStandIns(record.cards),
    timeline: timelineOf(record, viewer, lineThrough(record, through)),
    notes: record.notes,
    canUndo,
    canRedo,
    unsaved: unsaved?.toJSON(),
  }
}
