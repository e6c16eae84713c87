import { createReadStream } from 'node:fs'
import type { CardSet } from '@shared/card-set'
import { Problem, type ProblemData } from '@shared/problem'
import { en, say, zh } from '@shared/text'
import { collectLimited, diskProblem, readLimited } from '../../library/disk'
import { readGame, readGameFile, type ReadGame } from '../../library/read-game'
import type { Terminal } from './terminal'

export const STANDARD_INPUT = '-'

export const readInput = (file: string): Promise<Buffer> =>
  file === STANDARD_INPUT ? collectLimited(process.stdin) : readLimited(file)

export async function* streamInput(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === STANDARD_INPUT ? process.stdin : createReadStream(file)
  } catch (error) {
    throw diskProblem(error, 'read', file)
  }
}

/** The game in a file named on the command line. Throws a `Problem` that names the file. */
export const readGameInput = async (file: string, cards?: CardSet): Promise<ReadGame> =>
  file === STANDARD_INPUT ? readGame(await readInput(file), cards) : readGameFile(file, cards)

/** Says which file a problem is in. Standard input has no name. */
export const inFile = (file: string, problem: Problem): Problem =>
  file === STANDARD_INPUT ? problem : problem.within(file)

export function warnOf(file: string, warnings: readonly ProblemData[], terminal: Terminal): void {
  for (const { code, text } of warnings) {
    terminal.warn(inFile(file, new Problem(code, say(en`warning: ${text}`, zh`警告：${text}`))).text)
  }
}
