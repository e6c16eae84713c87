import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { putGame } from '../e2e/support/games'
import { startElectron } from '../e2e/support/hosts'
import { goTo } from '../e2e/support/window'
import { withReview } from '../src-main/analysis/review/kept-review'
import { REVIEW_BUDGET, reviewGame } from '../src-main/analysis/workers/review'
import { builtPool, medianWithRange, recordedGame, secondsFor, withoutHands } from './analysis'
import type { Figure } from './figure'

const ANSWERS = 5
const LIMIT = 2
const POLLING = { intervals: [50], timeout: 60_000 }

/** "Did you hold this?" in the real window. The first answer also has to start the threads. */
export default async function answers(): Promise<Figure[]> {
  const pool = builtPool(2)
  const record = withoutHands(await recordedGame(pool, ['greedy', 'random', 'greedy', 'random'], 1, 0))
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  putGame(home, 'table.jbrunch', withReview(record, await reviewGame(record, REVIEW_BUDGET, { pool })))
  const { page, close } = await startElectron({ home })
  try {
    await page.locator('main').waitFor()
    await goTo(page, '/watch/table.jbrunch?tab=review')
    const panel = page.getByTestId('hand-questions')
    const seconds: number[] = []
    for (let answer = 0; answer < ANSWERS; answer++) {
      await panel
        .locator(`[data-held=${answer % 2 === 0}]`)
        .first()
        .click()
      const regraded = page
        .locator('[data-testid=hand-questions][aria-busy=false]')
        .getByTestId('take-back')
        .nth(answer)
      seconds.push(await secondsFor(() => expect.poll(() => regraded.count(), POLLING).toBe(1)))
    }
    const name = 'seconds from an answer to the new grades on screen, four players'
    return [
      { name, value: medianWithRange(seconds, 2), target: `all within ${LIMIT}`, met: Math.max(...seconds) <= LIMIT },
    ]
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true })
  }
}
