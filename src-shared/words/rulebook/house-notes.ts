import { z } from 'zod'
import { CLAUSE_IDS, type ClauseId } from '../../game/clauses'
import { guarded } from '../../text/edition'
import { LANGUAGES, say, type Text } from '../../text/text'

export const MAX_HOUSE_NOTE = 140

export const houseNoteSchema = z.partialRecord(z.enum(LANGUAGES), z.string().max(MAX_HOUSE_NOTE))
export type HouseNote = z.infer<typeof houseNoteSchema>

/** By clause. The ids are plain strings, so that those of a later version survive a save. */
export const houseNotesSchema = z.record(z.string().max(100), houseNoteSchema)
export type HouseNotes = z.infer<typeof houseNotesSchema>

export const HOUSE_NOTE_MARK = say('House note', '本店附註')

/** A note written in one language only is shown to the readers of both. */
export function houseNoteOn(clause: ClauseId, notes: HouseNotes = {}): Text | undefined {
  const [english, chinese] = LANGUAGES.map((language) => guarded(notes[clause]?.[language]?.trim() ?? ''))
  return english || chinese ? say(english || chinese, chinese || english) : undefined
}

export const clausesWithNotes = (notes: HouseNotes): ClauseId[] => CLAUSE_IDS.filter((id) => houseNoteOn(id, notes))

export function withNote(notes: HouseNotes, clause: ClauseId, note: HouseNote): HouseNotes {
  const { [clause]: _, ...others } = notes
  const written = Object.entries(note).filter(([, words]) => words.trim() !== '')
  return written.length > 0 ? { ...notes, [clause]: Object.fromEntries(written) } : others
}
