import type { CardSet } from '@shared/game/card-set'
import { Problem } from '@shared/text/problem'
import { MAX_FILE_BYTES, tooLarge } from '@shared/record/record'
import { MAX_STORE_FILE_BYTES } from '@shared/settings/store-setup'
import type { ReadGame } from '../formats/game-text'
import { parseSetup, parseGame } from '../formats/read'
import { parseBytes, type Decoding } from './decode'
import { readLimited } from './disk'

export { parseGame, type ReadGame }

/** As `parseGame`, from a file's bytes. Throws a `Problem` for the first error. */
export function readGame(bytes: Uint8Array, cards?: CardSet, decoding: Decoding = {}, stops = false): ReadGame {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge()
  const { value, warnings } = parseBytes(bytes, decoding, (text) => parseGame(text, cards, stops))
  return { record: value.record, warnings: [...warnings, ...value.warnings] }
}

/** Every `Problem` that it throws names the path. */
async function readFileAs<Value>(path: string, limit: number, read: (bytes: Buffer) => Value): Promise<Value> {
  const bytes = await readLimited(path, limit)
  try {
    return read(bytes)
  } catch (error) {
    throw error instanceof Problem ? error.within(path) : error
  }
}

export const readGameFile = (path: string, cards?: CardSet, decoding?: Decoding, stops = false): Promise<ReadGame> =>
  readFileAs(path, MAX_FILE_BYTES, (bytes) => readGame(bytes, cards, decoding, stops))

export const readSetupFile = (path: string, decoding: Decoding) =>
  readFileAs(path, MAX_STORE_FILE_BYTES, (bytes) => parseBytes(bytes, decoding, parseSetup))
