import type { Command } from 'commander'
import type { Terminal } from './terminal'
import { wholeNumber } from './usage'

const MAX_SAMPLES = 1_000_000
const MAX_THREADS = 256

export interface SearchFlags {
  seed: number
  samples: number
  threads?: number
}

export const addSeedOption = (command: Command, terminal: Terminal): Command =>
  command.option(
    '--seed <n>',
    terminal.say('the same seed gives the same result (default: 1)', '種子相同，結果就相同（預設為 1）'),
    wholeNumber('--seed', 0),
    1,
  )

export const addThreadsOption = (command: Command, terminal: Terminal): Command =>
  command.option(
    '--threads <n>',
    terminal.say('worker threads (default: one for each core)', '執行緒數（預設為每個核心一個）'),
    wholeNumber('--threads', 1, MAX_THREADS),
  )

export const addSampleOptions = (command: Command, terminal: Terminal, samples: number): Command =>
  addSeedOption(command, terminal).option(
    '--samples <n>',
    terminal.say(`deals for each decision (default: ${samples})`, `每個決定模擬幾種牌況（預設為 ${samples}）`),
    wholeNumber('--samples', 1, MAX_SAMPLES),
    samples,
  )

export const addSearchOptions = (command: Command, terminal: Terminal, samples: number): Command =>
  addThreadsOption(addSampleOptions(command, terminal, samples), terminal)

const WIDTH = 30
const CLEAR_LINE = '\r\x1b[K'

/** Runs a long job under a progress bar, if standard error is a terminal. */
export async function withProgressBar<T>(
  job: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process
  if (!stderr.isTTY) return job(() => undefined)
  try {
    return await job((done, total) => {
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-')
      stderr.write(`${CLEAR_LINE}[${bar}] ${Math.floor((100 * done) / total)}%`)
    })
  } finally {
    stderr.write(CLEAR_LINE)
  }
}
