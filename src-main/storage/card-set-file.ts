import { cardSetSchema, type CardSet } from '@shared/game/card-set'
import { Problem } from '@shared/text/problem'
import { MAX_STORE_FILE_BYTES } from '@shared/settings/store-setup'
import { parseBytes } from './decode'
import { readLimited } from './disk'
import { parseJson } from '../formats/json'
import type { StreamDecoding } from './line-stream'
import { conform, withLines } from '../formats/schema-problem'
import { isStoreFile, parseStoreFile } from '../formats/store-file'

/** A card set as JSON, or the one in a store file. Throws a `Problem` with the line of the first fault. */
export function parseCardSet(text: string): CardSet {
  const source = { text, comments: true }
  const value = parseJson(source)
  return isStoreFile(value) ? parseStoreFile(text).cards : withLines(source, () => conform(cardSetSchema, value))
}

/** Every `Problem` that it throws names the path. */
export async function readCardSetFile(path: string, decoding: StreamDecoding = {}): Promise<CardSet> {
  const bytes = await readLimited(path, MAX_STORE_FILE_BYTES)
  try {
    const { value, warnings } = parseBytes(bytes, decoding, parseCardSet)
    for (const warning of warnings) decoding.warn?.(warning)
    return value
  } catch (error) {
    throw error instanceof Problem ? error.within(path) : error
  }
}
