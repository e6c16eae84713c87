import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { startElectron } from '../e2e/support/hosts'
import { openSample, settled } from '../e2e/support/window'
import { mean, quantile, type Figure } from './figure'
import { megabytesOf } from './memory'

export const FIVE_SEATS = 3
const JUMPS = 200
const FIRST_JUMPS = 20
const STEPS = 30
const IDLE_MS = 3000

const draws = async (page: Page): Promise<number> => Number(await page.getByTestId('table').getAttribute('data-draws'))

/** Does something, and waits for the figure that the page's script then passes to `report`. */
async function reported(page: Page, act: () => Promise<void>): Promise<number> {
  await page.evaluate('void (window.figure = new Promise((resolve) => (window.report = resolve)))')
  await act()
  return page.evaluate('figure')
}

/** From a press on the timeline until the frame that shows it has been painted. The first comes as soon as the game is open. */
async function jumpTimes(page: Page): Promise<number[]> {
  const bar = await page.getByTestId('timeline').boundingBox()
  if (!bar) throw new Error('the timeline is not on the screen')
  await page.evaluate(`{
    let pressed
    addEventListener('pointerdown', (event) => (pressed = event.timeStamp), true)
    new MutationObserver(() => {
      const start = pressed
      pressed = undefined
      if (start) setTimeout(() => report(performance.now() - start))
    }).observe(document.querySelector('[data-draws]'), { attributeFilter: ['data-draws'] })
  }`)
  const times: number[] = []
  for (let i = 1; i <= JUMPS; i++) {
    // Steps of the golden ratio are all far apart, and cover the game evenly.
    const x = bar.x + bar.width * (0.01 + 0.98 * ((i * 0.618) % 1))
    times.push(await reported(page, () => page.mouse.click(x, bar.y + bar.height * 0.9)))
  }
  return times
}

/** Frames a second in each of a run of steps, from the key to the table's rest. */
export async function frameRates(page: Page, goesOn = (step: number) => step < STEPS): Promise<number[]> {
  for (const key of ['Home', 'PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key)
  await settled(page)
  await page.evaluate(`{
    const table = document.querySelector('[data-draws]')
    let start
    addEventListener('keydown', (event) => (start = [event.timeStamp, table.dataset.draws]), true)
    new MutationObserver(() => {
      if (table.dataset.settled === 'true') report((1000 * (table.dataset.draws - start[1])) / (performance.now() - start[0]))
    }).observe(table, { attributeFilter: ['data-settled'] })
  }`)
  const rates: number[] = []
  for (let i = 0; goesOn(i); i++) rates.push(await reported(page, () => page.keyboard.press('ArrowRight')))
  return rates
}

/** The five-seat sample with every hand open, in a 1280×720 window without a GPU. */
export default async function table(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const { page, electron, close } = await startElectron({ home, switches: ['--disable-gpu'] })
  try {
    await page.locator('main').waitFor()
    await electron?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))
    await openSample(page, FIVE_SEATS)
    const jumps = await jumpTimes(page)
    const rates = await frameRates(page)
    const before = await draws(page)
    await page.waitForTimeout(IDLE_MS)
    const idle = (await draws(page)) - before
    const megabytes = megabytesOf(electron?.process().pid ?? 0)
    const slowFirst = quantile(jumps.slice(0, FIRST_JUMPS), 0.95)
    const slowJump = quantile(jumps, 0.95)
    const rate = mean(rates)
    return [
      {
        name: `95 % of ${JUMPS} scrub jumps drawn within`,
        value: `${slowJump.toFixed(0)} ms (median ${quantile(jumps, 0.5).toFixed(0)} ms)`,
        target: '25 ms',
        met: slowJump <= 25,
      },
      {
        name: `95 % of the first ${FIRST_JUMPS} drawn within`,
        value: `${slowFirst.toFixed(0)} ms`,
        target: '25 ms',
        met: slowFirst <= 25,
      },
      {
        name: `animation over ${STEPS} steps`,
        value: `${rate.toFixed(0)} frames a second (slowest step ${Math.min(...rates).toFixed(0)})`,
        target: '60',
        // A step's time includes the wait for its first frame.
        met: rate >= 58,
      },
      { name: `frames in ${IDLE_MS / 1000} idle seconds`, value: String(idle), target: '0', met: idle === 0 },
      { name: 'memory after all that', value: `${megabytes.toFixed(0)} MB`, target: '400 MB', met: megabytes < 400 },
    ]
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}
