import { z } from 'zod'
import { CLAUSE_IDS, type ClauseId } from '../game/clauses'
import { say, type Text } from '../text/text'
import { samePlace } from '../game/seats'
import type { Moment } from '../game/timeline'
import { anchorSchema, noteSchema, type Anchor, type GameRecord, type Mark, type Note, type Shape } from './record'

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

function matches({ node, step }: Moment, anchor: Anchor): boolean {
  if (node !== anchor.node || step.rules[0] !== anchor.clause) return false
  return anchor.by && step.actor ? samePlace(anchor.by, step.actor) : !anchor.by && !step.actor
}

export function anchorOf(moments: readonly Moment[], index: number): Anchor {
  const { node, step } = moments[index]
  const anchor: Anchor = { node, clause: step.rules[0] }
  if (step.actor) anchor.by = { seat: step.actor.seat, side: step.actor.side }
  const nth = moments.slice(0, index).filter((moment) => matches(moment, anchor)).length
  return nth > 0 ? { ...anchor, nth } : anchor
}

/** The anchored moment, or its node's first if that step no longer happens. -1 if the node is on another line. */
export function indexOfAnchor(moments: readonly Moment[], anchor: Anchor): number {
  let skip = anchor.nth ?? 0
  const exact = moments.findIndex((moment) => matches(moment, anchor) && skip-- === 0)
  return exact >= 0 ? exact : moments.findIndex((moment) => moment.node === anchor.node)
}

/** The notes of a line, each with the index of its moment, in order. */
export const placeNotes = (notes: readonly Note[], moments: readonly Moment[]): { note: Note; at: number }[] =>
  notes
    .map((note) => ({ note, at: note.scope === 'game' ? 0 : indexOfAnchor(moments, note.at) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
