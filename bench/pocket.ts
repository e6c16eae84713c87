import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Browser } from '@playwright/test'
import { startChromium } from '../e2e/support/hosts'
import { BY_TOUCH, exportPocket, PHONES, staticHost } from '../e2e/support/pocket'
import { median, type Figure } from './figure'

const LOADS = 5
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 }

/** When the frame that first holds the element has been painted, by the page's own clock. */
const paintedAt = (testId: string): string => `new Promise((resolve) => {
  const look = () => document.querySelector('[data-testid=${testId}]')
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

/** A first visit: nothing is cached. Gives the time to the home screen, and from a tap there to the teach. */
async function load(chromium: Browser, url: string): Promise<{ home: number; teach: number }> {
  const page = await chromium.newPage({ viewport: PHONES.small, ...BY_TOUCH })
  const throttle = await page.context().newCDPSession(page)
  await throttle.send('Network.enable')
  await throttle.send('Network.emulateNetworkConditions', NETWORK)
  await throttle.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await page.addInitScript(`window.usable = ${paintedAt('teach-us')}`)
  await page.goto(url)
  const home = await page.evaluate<number>('usable')
  await page.getByTestId('teach-us').tap()
  await page.evaluate(`addEventListener('pointerup', (event) => (window.tapped = event.timeStamp), true)`)
  await page.getByTestId('teach-auto').tap()
  const teach = await page.evaluate<number>(`${paintedAt('subtitle')}.then((now) => now - tapped)`)
  await page.context().close()
  return { home, teach }
}

export default async function pocket(): Promise<Figure[]> {
  const site = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  exportPocket(site)
  const host = await staticHost(site, { compresses: true })
  const chromium = await startChromium()
  try {
    const loads = []
    for (let i = 0; i < LOADS; i++) loads.push(await load(chromium, host.url()))
    const [home, teach] = [median(loads.map(({ home }) => home)), median(loads.map(({ teach }) => teach))]
    const size = readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0)
    return [
      {
        name: 'all its files, which the first screen also needs, compressed',
        value: `${(size / 1e6).toFixed(2)} MB`,
        target: '1 MB for the first screen, 2 MB in all',
        met: size <= 1e6,
      },
      {
        name: `usable at a quarter of the CPU and 10 Mbit/s, median of ${LOADS}`,
        value: `${(home / 1000).toFixed(2)} s`,
        target: '3 s',
        met: home <= 3000,
      },
      { name: 'then from a tap to the first subtitle', value: `${(teach / 1000).toFixed(2)} s` },
    ]
  } finally {
    await chromium.close()
    host.close()
    rmSync(site, { recursive: true, force: true })
  }
}
