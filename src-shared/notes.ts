import { z } from 'zod'
import { CLAUSE_IDS, type ClauseId } from './clauses'
import { anchorSchema, noteSchema, type Anchor, type GameRecord, type Mark, type Note, type Shape } from './record'
import { say, type Text } from './text'

export const MAX_NOTE_CHARACTERS = 100_000

export const MARK_WORDS: Readonly<Record<Mark, Text>> = {
  '!!': say('Brilliant', '妙手'),
  '!': say('Good', '好招'),
  '!?': say('Interesting', '有意思'),
  '?!': say('Dubious', '有疑問'),
  '?': say('Mistake', '失誤'),
  '??': say('Blunder', '大失誤'),
}

export const notePlaceSchema = z.object({ scope: noteSchema.shape.scope, at: anchorSchema })
export type NotePlace = Pick<Note, 'scope' | 'at'>

export interface NoteChange {
  /** `was` is the text that the writer started from. */
  words?: { was: string; text: string }
  mark?: Mark | null
  bookmark?: boolean
  /** Draws a shape, or rubs it out if it is there. Null rubs out all of them. */
  shape?: Shape | null
}

const anchorId = ({ node, clause, by, nth }: Anchor): string => [node, clause, by?.seat, by?.side, nth].join()

/** A game has one place for notes, a round has its node, and a step its whole anchor. */
export const placeId = ({ scope, at }: NotePlace): string =>
  `${scope} ${scope === 'step' ? anchorId(at) : scope === 'round' ? at.node : ''}`

function toggled(shapes: readonly Shape[], shape: Shape | null): Shape[] {
  if (!shape) return []
  const others = shapes.filter(({ from, to }) => from !== shape.from || to !== shape.to)
  return others.length < shapes.length ? others : [...shapes, shape]
}

function changed(note: Note, { words, shape, ...marks }: NoteChange): Note[] {
  const drawn = shape !== undefined && { shapes: toggled(note.shapes ?? [], shape) }
  const fields = Object.entries({ ...note, ...marks, ...drawn, ...(words && { text: words.text }) })
  const isBlank = ([name, value]: [string, unknown]) =>
    ['text', 'mark', 'bookmark', 'shapes'].includes(name) && (!value || (Array.isArray(value) && value.length === 0))
  const kept = Object.fromEntries(fields.filter((field) => !isBlank(field))) as Note
  return Object.keys(kept).some((name) => name !== 'scope' && name !== 'at') ? [kept] : []
}

/** Words that somebody else has changed meanwhile are never overwritten: the new ones become a second note. */
export function changeNote(record: GameRecord, place: NotePlace, change: NoteChange): GameRecord {
  const isMeant = (note: Note) =>
    placeId(note) === placeId(place) && (!change.words || (note.text ?? '') === change.words.was)
  const at = record.notes.findIndex(isMeant)
  // A request is sent again when its answer is lost.
  const isRepeat = (note: Note) => placeId(note) === placeId(place) && note.text === change.words?.text
  if (at < 0 && change.words && record.notes.some(isRepeat)) return record
  const notes =
    at < 0
      ? [...record.notes, ...changed(place, change)]
      : record.notes.flatMap((note, i) => (i === at ? changed(note, change) : [note]))
  return { ...record, notes }
}

export const ruleLink = (clause: ClauseId): string => `[[${clause}]]`

export type NotePart = { words: string } | { clause: ClauseId }

/** A note's text, split at its links to rules. */
export const noteParts = (text: string): NotePart[] =>
  text
    .split(/(\[\[[a-z.-]{1,40}\]\])/)
    .filter(Boolean)
    .map((words) => {
      const clause = CLAUSE_IDS.find((id) => ruleLink(id) === words)
      return clause ? { clause } : { words }
    })
