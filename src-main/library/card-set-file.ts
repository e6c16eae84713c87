import { cardSetSchema, type CardSet } from '@shared/card-set'
import { Problem } from '@shared/problem'
import { decodeText } from './decode'
import { readLimited } from './disk'
import { parseJson } from './json'
import { conform, withLines } from './schema-problem'

const MAX_CARD_SET_BYTES = 2 ** 20

/** A card set as JSON. Throws a `Problem` with the line of the first fault. */
export function parseCardSet(text: string): CardSet {
  const source = { text, comments: true }
  return withLines(source, () => conform(cardSetSchema, parseJson(source)))
}

/** Every `Problem` that it throws names the path. */
export async function readCardSetFile(path: string): Promise<CardSet> {
  const bytes = await readLimited(path, MAX_CARD_SET_BYTES)
  try {
    return parseCardSet(decodeText(bytes))
  } catch (error) {
    throw error instanceof Problem ? error.within(path) : error
  }
}
