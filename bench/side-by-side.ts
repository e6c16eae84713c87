import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { makeReplayFile } from '../src-main/formats/replay-file'
import { builtPool, medianWithRange, recordedGame, secondsFor, withoutHands } from './analysis'
import { median, type Figure } from './figure'

const GAMES = 3
const TIMES_AS_FAST = 2.5

/** Prints the processor time of all a process's threads as it ends. A busy machine disturbs that less than the clock. */
const METER = `data:text/javascript,import { isMainThread } from 'node:worker_threads'
  if (isMainThread) process.on('exit', () => { const { user, system } = process.cpuUsage(); console.log(user + system) })`

async function timeReview(build: string, file: string): Promise<{ clock: number; processor: number }> {
  const command = ['--import', METER.replace('\n', ';'), join(build, 'out/main/cli.js'), 'review', file, '--json']
  let output = ''
  const clock = await secondsFor(() => (output = execFileSync(process.execPath, command, { encoding: 'utf8' })))
  return { clock, processor: Number(output.trim().split('\n').at(-1)) / 1e6 }
}

/** `review` with its defaults, in this build and in turn in the built checkout that `OTHER_BUILD` names. */
export default async function sideBySide(): Promise<Figure[]> {
  const other = process.env.OTHER_BUILD
  if (!other) return [{ name: 'not run', value: 'set OTHER_BUILD to the folder of another built checkout' }]
  const folder = mkdtempSync(join(tmpdir(), 'side-by-side-'))
  const file = join(folder, 'game.jbrunch')
  const figures: Figure[] = []
  try {
    for (const hands of ['with hands', 'without hands']) {
      const runs = []
      for (let game = 0; game < GAMES; game++) {
        const record = await recordedGame(builtPool(1), ['greedy', 'random', 'greedy', 'random'], 1, game)
        writeFileSync(file, makeReplayFile(hands === 'with hands' ? record : withoutHands(record)))
        runs.push({ theirs: await timeReview(resolve(other), file), ours: await timeReview(resolve('.'), file) })
      }
      for (const time of ['clock', 'processor'] as const) {
        const ratios = runs.map(({ theirs, ours }) => theirs[time] / ours[time])
        const [ours, theirs] = [median(runs.map((run) => run.ours[time])), median(runs.map((run) => run.theirs[time]))]
        figures.push({
          name: `times as fast ${hands}, by ${time} time`,
          value: `${medianWithRange(ratios, 2)}: ${ours.toFixed(1)} s against ${theirs.toFixed(1)} s`,
          target: `${TIMES_AS_FAST} against a45222a`,
          met: median(ratios) >= TIMES_AS_FAST,
        })
      }
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
  return figures
}
