import { z } from 'zod'
import { cardSetSchema, STAND_INS, type CardSet } from '@shared/game/card-set'
import { LATER_OPTIONS, optionsSchema, writtenOptions } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { OWN_WORDS, setupOf, storeSetupSchema, type StoreSetup } from '@shared/settings/store-setup'
import { ownScriptSchema } from '@shared/words/teach/own-script'
import { say } from '@shared/text/text'
import { versionNeeded } from '@shared/record/versions'
import { type GameRecord } from '@shared/record/record'
import { inlineJson, isObject, parseJson } from './json'
import { conform, withLines } from './schema-problem'
import { shelve, unshelve } from './version-1'

const FORMAT = 'jungle-brunch-store'
const LATEST_VERSION = 2

const storeFileSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal([1, LATEST_VERSION]),
  cards: cardSetSchema.default(STAND_INS),
  options: optionsSchema.prefault({}),
  script: ownScriptSchema.prefault({}),
})

export const isStoreFile = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && value.format === FORMAT

const notAStoreFile = (value: unknown): Problem =>
  new Problem(
    'not-a-store-file',
    isObject(value) && 'elephant' in value
      ? say('this is a card set: import it under “Match my box”', '這是牌組檔，請到「對照店裡的牌」匯入')
      : say(`this is not a store file: its format is not "${FORMAT}"`, `這不是店家設定檔：format 不是 "${FORMAT}"`),
  )

function setupIn(file: Record<string, unknown>): StoreSetup {
  const given =
    file.version === 1 && isObject(file.options) ? { ...file, options: shelve(file.options, LATER_OPTIONS) } : file
  const { format, version, cards, options, script, ...rest } = conform(storeFileSchema, given)
  // Anything but an object under one of these names is somebody else's field.
  const ours = OWN_WORDS.filter((field) => isObject(rest[field]))
  const words = ours.map((field) => [field, conform(storeSetupSchema.shape[field], rest[field], [field])] as const)
  const extras = Object.entries(rest).filter(([name]) => !ours.some((field) => field === name))
  return setupOf({ cards, options, script, ...Object.fromEntries(words), storeFileExtras: Object.fromEntries(extras) })
}

/** Throws a `Problem` with the line of the first fault. */
export function parseStoreFile(text: string): StoreSetup {
  const source = { text, comments: true }
  const value = parseJson(source)
  if (!isStoreFile(value)) throw notAStoreFile(value)
  if (typeof value.version === 'number' && value.version > LATEST_VERSION) {
    throw new Problem(
      'newer-version',
      say(
        'this file is from a newer Jungle Brunch. Update the app to read it',
        '這個檔案來自較新的 Jungle Brunch，請先更新程式',
      ),
    )
  }
  return withLines(source, () => setupIn(value))
}

/** JSON that a person can edit: below `depth`, a value keeps to one line. */
function laidOut(value: unknown, depth: number, indent = ''): string {
  const fields = isObject(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : []
  if (depth === 0 || fields.length === 0) return inlineJson(value)
  const inner = `${indent}  `
  const lines = fields.map(([name, field]) => `${inner}${JSON.stringify(name)}: ${laidOut(field, depth - 1, inner)}`)
  return `{\n${lines.join(',\n')}\n${indent}}`
}

/** Version 2 only if a reader of version 1 would refuse the cards, or play by other rules. */
export function makeStoreFile(setup: StoreSetup): string {
  const { cards, script, storeFileExtras } = setup
  const version = versionNeeded({ cards, options: setup.options, nodes: [] } as unknown as GameRecord)
  const written = writtenOptions(setup.options)
  const options = version === 1 ? unshelve(written) : written
  const used = OWN_WORDS.filter((field) => Object.keys(setup[field]).length > 0)
  const words = Object.fromEntries(used.map((field) => [field, setup[field]]))
  const known = { format: FORMAT, version, cards, options, script, ...words }
  return `${laidOut({ ...known, ...storeFileExtras, ...known }, 3)}\n`
}

export const makeCardSetFile = (cards: CardSet): string => `${laidOut(cards, 1)}\n`
