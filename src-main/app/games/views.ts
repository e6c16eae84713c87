import { createHash } from 'node:crypto'
import type { GameSummary, GameView } from '@shared/api/games'
import { isStandIns } from '@shared/game/card-set'
import { knownOptions } from '@shared/game/options'
import { mapQuestions } from '@shared/record/author-questions'
import type { GameRecord } from '@shared/record/record'
import type { Viewer } from '@shared/game/seats'
import { verbatim } from '@shared/text/text'
import { lineThrough } from '@shared/record/tree'
import { outcomeOf, timelineOf, walkLine } from '../../replay/timeline'
import type { StoredGame } from '../../storage/game-store'
import { withoutHiddenShapes } from '../../export/seen'
import { outlineOf } from './outline'
import { gameInPlay } from '../practice/game'
import { viewerOf } from '../practice/views'
import { sampleNamed } from '../samples'

export const headingOf = (id: string, { title, date, players }: GameRecord) => ({
  id,
  title: title ? verbatim(title) : sampleNamed(id)?.title,
  date,
  players: players.map(({ colour, name }) => ({ colour, name })),
})

export const summaryOf = (id: string, record: GameRecord): GameSummary => ({
  ...headingOf(id, record),
  ...outcomeOf(walkLine(record)),
})

export function viewOf(id: string, game: StoredGame, wanted?: Viewer, through?: number): GameView {
  const { record, canUndo, canRedo, unsaved } = game
  const inPlay = gameInPlay(record)
  const viewer = wanted ?? (inPlay ? viewerOf(inPlay) : 'all')
  const line = lineThrough(record, through)
  const timeline = timelineOf(record, viewer, line)
  // An answer names cards of a hand.
  const notes = mapQuestions(record.notes, () => undefined)
  return {
    ...headingOf(id, record),
    viewer,
    resumable: inPlay !== undefined,
    tags: record.tags ?? [],
    options: knownOptions(record.options),
    standIns: isStandIns(record.cards),
    timeline,
    digest: createHash('sha1').update(JSON.stringify(timeline)).digest('hex'),
    outline: outlineOf(record, viewer, line, timeline.moments),
    notes: viewer === 'all' ? notes : notes.map((note) => withoutHiddenShapes(note, timeline.moments)),
    canUndo,
    canRedo,
    unsaved: unsaved?.toJSON(),
  }
}
