import type { Query } from '@shared/api/library'
import { eventsOf } from '@shared/game/events'
import type { GameRecord } from '@shared/record/record'
import { indexOfAnchor } from '@shared/record/notes'
import { lineThrough } from '@shared/record/tree'
import { timelineOf } from '../../replay/timeline'
import { bestNote, searchable, wordsOf } from './search'

/** The first step at which the event happened, or else the note that holds the words. */
export function placeOf(record: GameRecord, query: Query): { at?: number; through?: number } {
  const { happened } = query
  const texts = record.notes.map(({ text = '' }) => searchable(text))
  const note = happened ? undefined : record.notes[bestNote(texts, wordsOf(query))]
  if (!happened && !note) return {}
  const { moments } = timelineOf(record, 'public', lineThrough(record, note?.at.node))
  const at = note
    ? indexOfAnchor(moments, note.at)
    : moments.findIndex(({ step }) => eventsOf(step).some((event) => event === happened))
  return at < 0 ? {} : { at, through: note?.at.node }
}
