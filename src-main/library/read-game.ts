import type { CardSet } from '@shared/card-set'
import { Problem, type ProblemData } from '@shared/problem'
import { MAX_FILE_BYTES, type GameRecord } from '@shared/record'
import { en, say, zh } from '@shared/text'
import { walkLine } from '../engine/replay'
import { decodeText } from './decode'
import { readLimited, tooLarge } from './disk'
import { parseGameText, type ReadGame } from './game-text'
import { parseReplayFile } from './replay-file'

export type { ReadGame }

const MAX_WARNINGS = 100

/** A replay file keeps rounds that no longer fit, so even the impossible is only a warning there. */
function misfitsOf(record: GameRecord): ProblemData[] {
  return walkLine(record)
    .flags.slice(0, MAX_WARNINGS)
    .map(({ code, round, text }) => ({ code, text: say(en`round ${round}: ${text}`, zh`第 ${round} 回合：${text}`) }))
}

/** A heading may start with a bracket too, as on PTT: `[心得] 週五決賽`. */
const isJson = (text: string): boolean =>
  /^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/.test(text) ||
  (/^\s*[[{]/.test(text) && !/players|玩家/i.test(text.replaceAll('"players"', '')))

/**
 * Reads a replay file or game text, in any encoding that we know. Throws a `Problem` for the first error.
 * `cards` is the set for game text that names none.
 */
export function readGame(bytes: Uint8Array, cards?: CardSet): ReadGame {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge()
  const text = decodeText(bytes)
  if (text.trim() === '') throw new Problem('empty', say('the file is empty', '檔案是空的'))
  if (!isJson(text)) return parseGameText(text, cards)
  const record = parseReplayFile(text)
  return { record, warnings: misfitsOf(record) }
}

/** As `readGame`. Every `Problem` that it throws names the path. */
export async function readGameFile(path: string, cards?: CardSet): Promise<ReadGame> {
  const bytes = await readLimited(path)
  try {
    return readGame(bytes, cards)
  } catch (error) {
    throw error instanceof Problem ? error.within(path) : error
  }
}
