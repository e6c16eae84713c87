import { LATER_OPTIONS, writtenOptions } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import {
  FORMAT,
  FORMAT_VERSION,
  MAX_FILE_BYTES,
  MAX_NODES,
  recordSchema,
  tooLarge,
  type GameRecord,
} from '@shared/record/record'
import { say } from '@shared/text/text'
import { tooManyNodes } from '@shared/record/tree'
import { versionNeeded } from '@shared/record/versions'
import { inlineJson, isObject, parseJson, refuseOversized } from './json'
import { checkRecord } from './record-checks'
import { conform, withLines } from './schema-problem'
import { shelve, unshelve } from './version-1'

export const REPLAY_EXTENSION = '.jbrunch'

const notAReplay = (): Problem =>
  new Problem(
    'not-a-game',
    say(
      `this is JSON, but not a Jungle Brunch replay file: it lacks "format": "${FORMAT}"`,
      `這是 JSON，但不是 Jungle Brunch 的牌局檔：少了 "format": "${FORMAT}"`,
    ),
  )

const tooNew = (version: number): Problem =>
  new Problem(
    'newer-version',
    say(
      `this file is in format version ${version}, and this app reads up to version ${FORMAT_VERSION}: update Jungle Brunch to open it`,
      `這個檔案的格式是第 ${version} 版，目前的程式只能讀到第 ${FORMAT_VERSION} 版，請先更新 Jungle Brunch`,
    ),
  )

const KNOWN_FIELDS = new Set(Object.keys(recordSchema.shape))

/** The fields that this version knows, checked and in the schema's order. There may be very many others. */
function knownOf(value: unknown): GameRecord {
  if (!isObject(value) || value.format !== FORMAT) throw notAReplay()
  if (typeof value.version === 'number' && value.version > FORMAT_VERSION) throw tooNew(value.version)
  const { nodes, notes } = value
  if (Array.isArray(nodes) && nodes.length > MAX_NODES) throw tooManyNodes()

  // The long lists go entry by entry, so that the first fault ends the work.
  const emptied = (list: unknown) => (Array.isArray(list) ? [] : list)
  const known = Object.fromEntries([...KNOWN_FIELDS].flatMap((key) => (key in value ? [[key, value[key]]] : [])))
  const record = conform(recordSchema, { ...known, nodes: emptied(nodes), notes: emptied(notes) })
  record.nodes = (nodes as unknown[]).map((node, i) => conform(recordSchema.shape.nodes.element, node, ['nodes', i]))
  record.notes = (notes as unknown[]).map((note, i) => conform(recordSchema.shape.notes.element, note, ['notes', i]))
  checkRecord(record)
  // Whoever adds a node by hand forgets this.
  record.nextId = record.nodes.reduce((next, { id }) => Math.max(next, id + 1), record.nextId)
  record.version = versionNeeded(record)
  return record
}

function upToDate(value: unknown): unknown {
  if (!isObject(value) || value.version !== 1 || !isObject(value.options)) return value
  value.options = shelve(value.options, LATER_OPTIONS)
  return value
}

/** Throws a `Problem` for a file that is not a sound tree. Whether its moves fit the rules is not asked here. */
export function parseReplayFile(text: string): GameRecord {
  const value = upToDate(parseJson({ text }))
  const known = withLines({ text }, () => knownOf(value))
  Reflect.deleteProperty(value as object, '__proto__')
  return Object.assign(value as object, known)
}

const ONE_ENTRY_A_LINE = new Set(['players', 'cards', 'deal', 'nodes', 'notes'])

function block([open, close]: string, lines: string[], indent: string): string {
  if (lines.length === 0) return open + close
  return `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`
}

const fieldLines = (object: Record<string, unknown>, write: (value: unknown, key: string) => string): string[] =>
  Object.keys(object)
    .filter((key) => object[key] !== undefined)
    .map((key) => `${JSON.stringify(key)}: ${write(object[key], key)}`)

function topField(value: unknown, key: string): string {
  if (!ONE_ENTRY_A_LINE.has(key)) return inlineJson(value)
  if (Array.isArray(value)) return block('[]', value.map(inlineJson), '  ')
  return isObject(value) ? block('{}', fieldLines(value, inlineJson), '  ') : inlineJson(value)
}

/** No character takes more than three bytes of UTF-8 for each unit of its length. */
const fits = (text: string): boolean =>
  text.length * 3 <= MAX_FILE_BYTES || new TextEncoder().encode(text).length <= MAX_FILE_BYTES

function textOf(known: Record<string, unknown>, others: [string, unknown][]): string {
  const lines = fieldLines(known, topField)
  for (const [key, value] of others) lines.push(`${JSON.stringify(key)}: ${inlineJson(value)}`)
  const readable = `${block('{}', lines, '')}\n`
  // A file that came in under the limit must not pass it by our spacing.
  const text = fits(readable) ? readable : JSON.stringify({ ...known, ...Object.fromEntries(others) })
  if (!fits(text)) throw tooLarge()
  refuseOversized({ text })
  return text
}

function fileOf(record: GameRecord): { text: string; lacksReview: boolean } {
  // In the schema's order, so that a game gives the same file however its record was put together.
  const checked = knownOf(record)
  const options = writtenOptions(checked.options)
  const known = { ...checked, options: checked.version === 1 ? unshelve(options) : options }
  const others = Object.entries(record).filter(
    ([key, value]) => !KNOWN_FIELDS.has(key) && key !== '__proto__' && value !== undefined,
  )
  try {
    return { text: textOf(known, others), lacksReview: false }
  } catch (error) {
    if (record.review === undefined) throw error
    // A review can be made again, so it gives way to the user's own work.
    return {
      text: textOf(
        known,
        others.filter(([key]) => key !== 'review'),
      ),
      lacksReview: true,
    }
  }
}

/** Readable JSON, one node a line. Throws a `Problem` rather than make a file that could not be opened again. */
export const makeReplayFile = (record: GameRecord): string => fileOf(record).text

export const hasRoomForReview = (record: GameRecord): boolean => !fileOf(record).lacksReview
