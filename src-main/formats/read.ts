import { cardSetSchema, type CardSet } from '@shared/game/card-set'
import { onLine, Problem, type ProblemData } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { en, say, zh } from '@shared/text/text'
import { twinProblem } from '@shared/record/twin-names'
import { setupOf, type StoreSetup } from '@shared/settings/store-setup'
import { walkLine } from '../replay/timeline'
import { parseGameText, type ReadGame } from './game-text'
import { parseReplayFile } from './replay-file'
import { parseJson } from './json'
import { conform, withLines } from './schema-problem'
import { isStoreFile, parseStoreFile } from './store-file'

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
  (/^\s*[[{](?!\\rtf)/.test(text) && !/players|玩家/i.test(text.replaceAll('"players"', '')))

/** A replay file that was posted in a message: the JSON on its own lines, and a warning for any words round it. */
function unwrapped(text: string): { json: string; warnings: ProblemData[] } | undefined {
  const start = text.search(/\{\s*"format"\s*:\s*"jungle-brunch"/)
  if (start < 0 || /^\s*[[{]\s*["{[]/.test(text) || /^[ \t]*(players|玩家)[:：]/im.test(text.slice(0, start)))
    return undefined
  const end = Math.max(start, text.lastIndexOf('}')) + 1
  const lineAt = (at: number): number => text.slice(0, at).split('\n').length
  const why = say('the words outside the JSON were not read', 'JSON 以外的文字沒有讀入')
  const warnings = [
    [0, start],
    [end, text.length],
  ].flatMap(([from, to]) => {
    const at = text
      .slice(from, to)
      .replace(/```\w*|\[\/?code\]/gi, (fence) => ' '.repeat(fence.length))
      .search(/\S/)
    return at < 0 ? [] : [{ code: 'outside-json', text: onLine(lineAt(from + at), why), line: lineAt(from + at) }]
  })
  return { json: '\n'.repeat(lineAt(start) - 1) + text.slice(start, end), warnings }
}

/** Reads a replay file or game text, told apart by content. `cards` and `stops` are those of `parseGameText`. */
export function parseGame(text: string, cards?: CardSet, stops = false): ReadGame {
  if (text.trim() === '') throw new Problem('empty', say('the file is empty', '檔案是空的'))
  const posted = unwrapped(text)
  if (!posted && !isJson(text)) return parseGameText(text, cards, stops)
  const record = parseReplayFile(posted?.json ?? text)
  const twins = twinProblem(record.players)
  return { record, warnings: [...(posted?.warnings ?? []), ...(twins ? [twins.toJSON()] : []), ...misfitsOf(record)] }
}

/** A store file, or a card set as JSON. Throws a `Problem` with the line of the first fault. */
export function parseSetup(text: string): StoreSetup {
  const source = { text, comments: true }
  const value = parseJson(source)
  return isStoreFile(value)
    ? parseStoreFile(text)
    : setupOf({ cards: withLines(source, () => conform(cardSetSchema, value)) })
}

export const parseCardSet = (text: string): CardSet => parseSetup(text).cards
