import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setImmediate as pause } from 'node:timers/promises'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { startElectron } from '../e2e/support/hosts'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { findDrill } from '../src-main/tutor/drills'
import { STANDARD } from '../src-main/tutor/position'
import { TOPSY_TURVY } from '../src-main/tutor/testing/houses'
import type { Figure } from './figure'
import { allocatedMegabytesOf } from './memory'

const list = (count: number, item: (at: number) => string) => Array.from({ length: count }, (_, at) => item(at)).join()
const nested = (depth: number, inside: string) => '['.repeat(depth) + inside + ']'.repeat(depth)
const zeros = () => list(2_990_000, () => '0')
const fields = () => list(600_000, (at) => `"_${at.toString(36)}":0`)

/** Each is about 6 MB of fields that the app does not know, and the text after which they go. */
const SHAPES: Record<string, [after: string, fields: () => string]> = {
  '2,990,000 numbers': ['{', () => `"x":[${zeros()}]`],
  'the same, 60 deep': ['{', () => `"x":${nested(60, zeros())}`],
  'the same, in a note': ['"notes":[{', () => `"x":[${zeros()}]`],
  '1,495,000 objects': ['{', () => `"x":[${list(1_495_000, () => '{}')}]`],
  '2,940,000 nested lists': ['{', () => `"x":[${list(49_000, () => nested(60, ''))}]`],
  '600,000 fields': ['{', fields],
}

async function open(name: string, [after, unknown]: (typeof SHAPES)[string]): Promise<Figure> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const game = randomGame(2, 1, { title: 'Large', notes: [{ scope: 'game', at: { node: 0 }, text: 'A note' }] })
  writeFileSync(join(home, 'large.jbrunch'), JSON.stringify(game).replace(after, `${after}${unknown()},`))
  const { page, electron, close } = await startElectron({ home })
  try {
    await page.getByTestId('sample').first().waitFor()
    const pid = await electron.evaluate(() => process.pid)
    const cpu = await electron.evaluate(() => process.cpuUsage())
    const started = performance.now()
    await electron.evaluate(({ app }, path) => app.emit('open-file', new Event(''), path), join(home, 'large.jbrunch'))
    await page.getByTestId('timeline').waitFor({ timeout: 120_000 })
    const seconds = (performance.now() - started) / 1000
    const { user, system } = await electron.evaluate((_, cpu) => process.cpuUsage(cpu), cpu)
    // The main process may have freed memory since its peak.
    const status = readFileSync(`/proc/${pid}/status`, 'utf8')
    const [peak, now] = ['VmHWM', 'VmRSS'].map((field) => Number(RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024)
    const megabytes = allocatedMegabytesOf(pid) + peak - now
    return {
      name: `opening a game with ${name}`,
      value: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB allocated by all processes (main process: ${((user + system) / 1e6).toFixed(1)} s of CPU, peak ${peak.toFixed(0)} MB)`,
      target: 'under 5 s and 600 MB',
      met: seconds < 5 && Math.max(megabytes, peak) < 600,
    }
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}

async function drills(): Promise<Figure> {
  const boxWith = (cards: object) => ({ ...STANDARD, cards: { ...STANDARD.cards, ...cards } })
  const allOnes = JSON.parse(JSON.stringify(STANDARD.cards).replace(/\d+/g, '1'))
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  let slowest = 0
  for (const house of [boxWith({ tiger: { strength: [9, 10, 11] } }), boxWith(allOnes), TOPSY_TURVY]) {
    for (const clause of CLAUSE_IDS) {
      const started = performance.now()
      await findDrill(clause, 1, house, pause)
      slowest = Math.max(slowest, performance.now() - started)
    }
  }
  delay.disable()
  return {
    name: 'every drill with three odd boxes, longest block of the process',
    value: `${(delay.max / 1e6).toFixed(0)} ms (slowest drill ${slowest.toFixed(0)} ms)`,
    target: 'within 100 ms',
    met: delay.max / 1e6 <= 100,
  }
}

export default async function (): Promise<Figure[]> {
  const figures = [await drills()]
  for (const [name, shape] of Object.entries(SHAPES)) figures.push(await open(name, shape))
  return figures
}
