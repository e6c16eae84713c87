import { z } from 'zod'
import { cardSetSchema, STAND_INS, type CardSet } from '@shared/game/card-set'
import { optionsSchema } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import type { StoreSetup } from '@shared/settings/store-setup'
import { ownScriptSchema } from '@shared/words/teach/own-script'
import { say } from '@shared/text/text'
import { inlineJson, isObject, parseJson } from './json'
import { conform, withLines } from './schema-problem'

const FORMAT = 'jungle-brunch-store'
const VERSION = 1

const storeFileSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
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
      ? say('this is a card set: import it under “Your box”', '這是牌組檔，請到「店裡的牌」匯入')
      : say(`this is not a store file: its format is not "${FORMAT}"`, `這不是店家設定檔：format 不是 "${FORMAT}"`),
  )

/** Throws a `Problem` with the line of the first fault. */
export function parseStoreFile(text: string): StoreSetup {
  const source = { text, comments: true }
  const value = parseJson(source)
  if (!isStoreFile(value)) throw notAStoreFile(value)
  if (typeof value.version === 'number' && value.version > VERSION) {
    throw new Problem(
      'newer-version',
      say(
        'this file is from a newer Jungle Brunch. Update the app to read it',
        '這個檔案來自較新的 Jungle Brunch，請先更新程式',
      ),
    )
  }
  const { format, version, cards, options, script, ...rest } = withLines(source, () => conform(storeFileSchema, value))
  return { cards, options, script, storeFileExtras: rest }
}

/** JSON that a person can edit: below `depth`, a value keeps to one line. */
function laidOut(value: unknown, depth: number, indent = ''): string {
  const fields = isObject(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : []
  if (depth === 0 || fields.length === 0) return inlineJson(value)
  const inner = `${indent}  `
  const lines = fields.map(([name, field]) => `${inner}${JSON.stringify(name)}: ${laidOut(field, depth - 1, inner)}`)
  return `{\n${lines.join(',\n')}\n${indent}}`
}

export function makeStoreFile({ cards, options, script, storeFileExtras }: StoreSetup): string {
  const known = { format: FORMAT, version: VERSION, cards, options, script }
  return `${laidOut({ ...known, ...storeFileExtras, ...known }, 3)}\n`
}

export const makeCardSetFile = (cards: CardSet): string => `${laidOut(cards, 1)}\n`
