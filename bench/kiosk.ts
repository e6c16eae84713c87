import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { startElectron, type Running } from '../e2e/support/hosts'
import { lockKiosk } from '../e2e/support/store'
import { median, type Figure } from './figure'
import { allocatedMegabytesOf, megabytesOf } from './memory'

const RESETS = 200
const SAMPLE_EVERY = 10
/** Code, fonts and textures are still being loaded for the first time until here. */
const WARM_AFTER = 50
const PATIENCE_MS = 30_000
const ALLOWED_GROWTH = 0.1

/** What one group taps, in turn. Each ends on a screen with a table. */
const VISITS = [
  ['teach-short', 'next', 'next'],
  ['door-play', 'first-game'],
  ['teach-full', 'next', 'next', 'next'],
  ['door-learn', 'kiosk-home', 'teach-table', 'refill'],
  ['door-referee', 'dispute', 'kiosk-home', 'door-rules', 'kiosk-home', 'teach-full'],
]

// Waiting through a locator would hold on to the elements found, and be measured as a leak.
async function appears(page: Page, id: string): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MS
  while (await page.evaluate(`document.querySelector('[data-testid=${id}]') === null`)) {
    if (Date.now() > giveUpAt) throw new Error(`${id} never appeared`)
    await sleep(20)
  }
}

async function tap(page: Page, id: string): Promise<void> {
  await appears(page, id)
  await page.evaluate(`document.querySelector('[data-testid=${id}]').click()`)
}

async function sample({ page, electron }: Running): Promise<Record<string, number>> {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  const mainHeap = await electron?.evaluate(() => (globalThis.gc?.(), process.memoryUsage().heapUsed))
  return {
    ...(process.platform === 'linux' && {
      'all processes (PSS)': megabytesOf(electron?.process().pid ?? 0),
      'all processes (PSS less mapped files)': allocatedMegabytesOf(electron?.process().pid ?? 0),
    }),
    'the window’s heap': usedSize / 2 ** 20,
    'the main process’s heap': (mainHeap ?? NaN) / 2 ** 20,
  }
}

export default async function (): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const running = await startElectron({ home, switches: ['--js-flags=--expose-gc'] })
  const { page } = running
  try {
    await page.locator('main').waitFor()
    await lockKiosk(page, '2580')
    const samples: Record<string, number>[] = []
    for (let reset = 1; reset <= RESETS; reset++) {
      for (const id of ['attract', ...VISITS[reset % VISITS.length]]) await tap(page, id)
      await appears(page, 'table')
      await tap(page, 'kiosk-reset')
      await appears(page, 'attract')
      if (reset >= WARM_AFTER && reset % SAMPLE_EVERY === 0) samples.push(await sample(running))
    }

    const leftOver = readdirSync(join(home, 'kiosk-visits')).length - 1
    const growth = Object.keys(samples[0]).map((name): Figure => {
      const [early, late] = [samples.slice(0, 3), samples.slice(-3)].map((three) =>
        median(three.map((one) => one[name])),
      )
      return {
        name: `${RESETS} resets, ${name}`,
        value: `${early.toFixed(1)} MB after about 60, ${late.toFixed(1)} MB after about 190`,
        target: `under ${ALLOWED_GROWTH * 100} % more`,
        met: late < early * (1 + ALLOWED_GROWTH),
      }
    })
    return [...growth, { name: 'past visits left on disk', value: String(leftOver), target: '0', met: leftOver === 0 }]
  } finally {
    await running.close()
    rmSync(home, { recursive: true, force: true })
  }
}
