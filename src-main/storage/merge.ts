import { placeId } from '@shared/record/notes'
import { ROOT, type GameNode, type GameRecord, type Note } from '@shared/record/record'
import { childrenByParent } from '@shared/record/tree'
import { isObject } from '../formats/json'

// A file does not say which version it was made from, so that is told from what it holds.

/** Versions share most of their objects, so each is worked on once. */
function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    const value = known.get(key) ?? work(key)
    known.set(key, value)
    return value
  }
}

export const sortKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
const objectText = remembered((value: object) => JSON.stringify(value, sortKeys))
const textOf = (value: unknown) => (value && typeof value === 'object' ? objectText(value) : JSON.stringify(value))

/** What can change on its own: each field, and the notes of each place. The app can work out a review again. */
function partsOf({ notes, nextId, review, ...fields }: GameRecord): Map<string, unknown> {
  const parts = new Map<string, unknown>(Object.entries(fields).map(([name, value]) => [`field ${name}`, value]))
  for (const note of notes) {
    const key = `notes ${placeId(note)}`
    if (!parts.has(key)) parts.set(key, [])
    ;(parts.get(key) as Note[]).push(note)
  }
  return parts
}

const movesOf = (record: GameRecord): Map<string, unknown> =>
  new Map(
    [...childrenByParent(record).values()].flatMap((siblings) =>
      siblings.map((node, rank) => [`${node.id}`, `${rank} ${textOf(node)}`] as const),
    ),
  )

const keysOf = (...maps: Map<string, unknown>[]): string[] => [...new Set(maps.flatMap((map) => [...map.keys()]))]

const differences = (a: Map<string, unknown>, b: Map<string, unknown>): number =>
  keysOf(a, b).filter((key) => textOf(a.get(key)) !== textOf(b.get(key))).length

export const sameMoves = (a: GameRecord, b: GameRecord): boolean => textOf(a.nodes) === textOf(b.nodes)

/** How many fields, moves and places with notes differ. */
export const distance = (a: GameRecord, b: GameRecord): number =>
  differences(partsOf(a), partsOf(b)) + (sameMoves(a, b) ? 0 : differences(movesOf(a), movesOf(b)))

/** Whether `later` is `earlier` with more words, or with a small correction to a whole sentence. */
function isRevision(later: string, earlier: string): boolean {
  let [start, end] = [0, 0]
  while (start < earlier.length && later[start] === earlier[start]) start++
  while (start + end < earlier.length && later.at(-1 - end) === earlier.at(-1 - end)) end++
  return later.includes(earlier) || start + end >= Math.max(12, earlier.length * 0.75)
}

/** Whether a value has all that another has. */
function holds(value: unknown, other: unknown, key: string): boolean {
  if (textOf(value) === textOf(other)) return true
  if (typeof value === 'string' && typeof other === 'string')
    return /^(text|field title)$/.test(key) && isRevision(value, other)
  if (Array.isArray(value) && Array.isArray(other)) {
    const isSet = /^(notes |field tags$|shapes$)/.test(key)
    return other.every((item, at) => (isSet ? value : [value[at]]).some((own) => holds(own, item, '')))
  }
  return isObject(value) && isObject(other) && Object.keys(other).every((name) => holds(value[name], other[name], name))
}

/** Both sides' changes to `base` in one record, or undefined if they clash. */
export function merge(base: GameRecord, ours: GameRecord, theirs: GameRecord): GameRecord | undefined {
  // Notes hold on to ids, so an id has to mean one move.
  const moves = new Map(ours.nodes.map((node) => [node.id, node]))
  const move = ({ name, ...rest }: GameNode) => textOf(rest)
  if (theirs.nodes.some((node) => move(moves.get(node.id) ?? node) !== move(node))) return undefined

  const [before, own, other] = [base, ours, theirs].map(partsOf)
  const fields: [string, unknown][] = []
  const notes: Note[] = []
  for (const key of keysOf(other, own)) {
    const [was, mine, yours] = [before.get(key), own.get(key), other.get(key)]
    let kept: unknown
    if (textOf(mine) === textOf(was)) kept = yours
    else if (textOf(yours) === textOf(was)) kept = mine
    else if (holds(yours, mine, key)) kept = yours
    else if (holds(mine, yours, key)) kept = mine
    else return undefined
    if (kept === undefined) continue
    if (key.startsWith('notes ')) notes.push(...(kept as Note[]))
    else fields.push([key.slice('field '.length), kept])
  }
  const review = theirs.review ?? ours.review
  const rest = { notes, nextId: Math.max(ours.nextId, theirs.nextId), ...(review ? { review } : {}) }
  const merged = { ...Object.fromEntries(fields), ...rest } as GameRecord

  // One side may have deleted the move that the other wrote about.
  const ids = ({ nodes }: GameRecord) => new Set([ROOT, ...nodes.map(({ id }) => id)])
  const [left, known] = [ids(merged), new Set([...ids(ours), ...ids(theirs)])]
  return notes.some(({ at }) => known.has(at.node) && !left.has(at.node)) ? undefined : merged
}
