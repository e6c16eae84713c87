import type { Command } from 'commander'
import type { CardSet } from '@shared/game/card-set'
import { Problem, type ProblemData } from '@shared/text/problem'
import { en, say, zh, type Language } from '@shared/text/text'
import type { StoreSetup } from '@shared/settings/store-setup'
import { followEdition } from '@shared/text/edition'
import type { Decoding } from '../../storage/decode'
import { collectLimited, readLimited, streamFile } from '../../storage/disk'
import { readSetupFile, readGame, readGameFile, type ReadGame } from '../../storage/read-game'
import { badUsage, systemLanguage } from './usage'
import { Terminal } from './terminal'
import iconv from 'iconv-lite'

const STANDARD_INPUT = '-'

/** The parser of `--encoding`. The decoder also knows codes that are not text encodings. */
export function parseEncoding(typed: string): string {
  const isKnown: boolean = iconv.encodingExists(typed)
  if (isKnown && !/^(base64|hex)$/i.test(typed)) return typed
  throw badUsage(
    say(
      `--encoding must be an encoding such as utf-8, big5, gbk or windows-1252, not "${typed}"`,
      `--encoding 必須是 utf-8、big5、gbk 或 windows-1252 之類的編碼，不能是「${typed}」`,
    ),
  )
}

export const decodingOf = (command: Command): Decoding => ({
  encoding: command.optsWithGlobals<{ encoding?: string }>().encoding,
  systemLanguage: systemLanguage(),
})

export const readInput = (file: string): Promise<Buffer> =>
  file === STANDARD_INPUT ? collectLimited(process.stdin) : readLimited(file)

export const streamInput = (file: string): AsyncIterable<Buffer> =>
  file === STANDARD_INPUT ? process.stdin : streamFile(file)

/** The game in a file named on the command line. Throws a `Problem` that names the file. */
export const readGameInput = async (
  file: string,
  cards?: CardSet,
  decoding?: Decoding,
  stops = false,
): Promise<ReadGame> =>
  file === STANDARD_INPUT
    ? readGame(await readInput(file), cards, decoding, stops)
    : readGameFile(file, cards, decoding, stops)

/** Says which file a problem is in. Standard input has no name. */
export const inFile = (file: string, problem: Problem): Problem =>
  file === STANDARD_INPUT ? problem : problem.within(file)

export const warningFor = (file: string, terminal: Terminal) => (warning: ProblemData) =>
  warnOf(file, [warning], terminal)

export function warnOf(file: string, warnings: readonly ProblemData[], terminal: Terminal): void {
  for (const { code, text } of warnings) {
    terminal.warn(inFile(file, new Problem(code, say(en`warning: ${text}`, zh`警告：${text}`))).text)
  }
}

/** What `--cards` names, if it was given. A store file's names for the cards are used from here on. */
export async function storeOf(command: Command): Promise<StoreSetup | undefined> {
  const { cards, lang } = command.optsWithGlobals<{ cards?: string; lang?: Language }>()
  if (cards === undefined) return undefined
  const { value, warnings } = await readSetupFile(cards, decodingOf(command))
  warnOf(cards, warnings, new Terminal(lang ?? systemLanguage()))
  followEdition(() => value.cardNames)
  return value
}

/** An action gets its command as its last argument. */
export const cardSetOf = async (command: Command): Promise<CardSet | undefined> => (await storeOf(command))?.cards
