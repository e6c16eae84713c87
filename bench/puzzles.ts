import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startElectron } from '../e2e/support/hosts'
import { goTo } from '../e2e/support/window'
import { medianWithRange, secondsFor } from './analysis'
import type { Figure } from './figure'

const PUZZLES = 8
/** Quicker than anybody reads a table. */
const THINKING_MS = 4000
const LIMIT_MS = 300

/** In the real window, from an empty data folder. */
export default async function puzzles(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const { page, close } = await startElectron({ home })
  /** Timed in the page, from a click until `selector` is there. */
  const msUntil = (button: string, selector: string) =>
    page.getByTestId(button).evaluate(async (element: HTMLElement, selector) => {
      const start = performance.now()
      element.click()
      do await new Promise(requestAnimationFrame)
      while (!document.querySelector(selector))
      return performance.now() - start
    }, selector)
  try {
    await page.locator('main').waitFor()
    const first = await secondsFor(() => goTo(page, '/puzzles').then(() => page.getByTestId('prompt').waitFor()))
    const [judged, next]: number[][] = [[], []]
    for (let n = 0; n < PUZZLES; n++) {
      await page.waitForTimeout(THINKING_MS)
      while ((await page.getByTestId('help').innerText()) === 'Hint') await page.getByTestId('help').press('h')
      judged.push(await msUntil('help', '[data-testid=verdict]'))
      next.push(await msUntil('go-on', '[data-testid=prompt]'))
    }
    const atOnce = (name: string, runs: number[]): Figure => ({
      name,
      value: medianWithRange(runs),
      target: `all within ${LIMIT_MS}`,
      met: Math.max(...runs) <= LIMIT_MS,
    })
    return [
      { name: 'seconds to the very first puzzle', value: first.toFixed(1) },
      atOnce('milliseconds to judge an answer', judged),
      atOnce('milliseconds to the next puzzle', next),
    ]
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true })
  }
}
