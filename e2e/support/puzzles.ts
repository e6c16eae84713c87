import type { Page } from '@playwright/test'

export { stockPuzzles } from '../../src-main/app/puzzles/testing/stock'

export async function playCards(page: Page, ...names: string[]) {
  for (const name of names) await page.locator(`[data-pickable][data-card="${name}"]`).click()
  await page.getByTestId('confirm').click()
}
