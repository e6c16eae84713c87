import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { startElectron } from '../e2e/support/hosts'
import { goTo } from '../e2e/support/window'
import { medianWithRange } from './analysis'
import type { Figure } from './figure'

const LIMIT_MS = 300
const HAND = 'hand elephant 9, buffalo 7, monkey 2, vulture, snake, cub'
const FIVE = 'Players: Red, Yellow, Green, Blue, Purple\nRound 2\nPlants: g3 g2 g4 b2 b3 b4 n1 n2 n3\nRed: tiger 6, ?'

/** An early round of five has the longest games to play out, and an unknown hand the most options. */
const POSITIONS = {
  'two players, round 9': `Players: Red, Green\nRound 9\nScores: 32 30\nPlants: g3 b2 n1 b6\nRed: tiger 6, ?\nGreen: ${HAND}`,
  'five players, round 2': `${FIVE}\nYellow: ${HAND}`,
  'five players, round 2, no hand given': FIVE,
}
const CHANGES = ['elephant 8', 'monkey 4', 'buffalo 5', 'tiger 8', 'snake']

/** From the tap on a card to the frame after the new figures are in the page. */
const millisecondsAfter = (page: Page, card: string): Promise<number> =>
  page.evaluate(
    (name) =>
      new Promise<number>((resolve) => {
        const old = document.querySelector('[data-testid=ranked]')
        const start = performance.now()
        const watcher = new MutationObserver(() => {
          const list = document.querySelector('[data-testid=ranked]')
          if (!list || list === old) return
          watcher.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
        })
        watcher.observe(document.body, { childList: true, subtree: true })
        document.querySelector<HTMLElement>(`[data-testid=picker] [data-card="${name}"]`)?.click()
      }),
    card,
  )

/** Changes a card in the real window, while the figures for the card before are still being refined. */
export default async function board(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const { page, close } = await startElectron({ home })
  const turnTo = (name: string) => page.locator(`[data-testid=board-page] [data-value=${name}]`).click()
  try {
    await page.locator('main').waitFor()
    await goTo(page, '/board')
    const figures: Figure[] = []
    for (const [name, text] of Object.entries(POSITIONS)) {
      await page.getByTestId('clear-board').click()
      await page.getByTestId('board-example').waitFor()
      await turnTo('text')
      await page.getByTestId('board-text').fill(text)
      await page.getByTestId('ranked').waitFor()
      await turnTo('cards')
      const runs: number[] = []
      for (const card of CHANGES) {
        await page.locator('[data-place="0 up"]').click()
        await page.locator('[data-place="0 up"][aria-pressed=true]').waitFor()
        runs.push(await millisecondsAfter(page, card))
      }
      figures.push({
        name: `ms from a changed card to the first figures on screen, ${name}`,
        value: medianWithRange(runs),
        target: `all within ${LIMIT_MS}`,
        met: Math.max(...runs) <= LIMIT_MS,
      })
    }
    return figures
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true })
  }
}
