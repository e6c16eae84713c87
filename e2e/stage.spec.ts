import { CARD_PAGES } from '@shared/words/rulebook/card-pages'
import { expect, test } from './support/fixtures'
import { skipAhead, startGame } from './support/practice'
import { goTo, litClause, settled } from './support/window'

test('the table keeps its size under any sentence and rule, and any card tells its rule and story', async ({
  launch,
}) => {
  const { page } = await launch()
  await page.setViewportSize({ width: 1280, height: 720 })
  const story = page.getByTestId('story')
  const tableSize = () => page.getByTestId('table').evaluate((table) => [table.clientWidth, table.clientHeight])

  await goTo(page, '/watch/sample-tricks.jbrunch')
  await settled(page)
  const [width, height] = await tableSize()
  expect(width).toBeGreaterThanOrEqual(900)
  expect(height).toBeGreaterThanOrEqual(470)
  for (let step = 0; step < 25; step++) {
    await page.keyboard.press('ArrowRight')
    expect(await tableSize()).toEqual([width, height])
  }

  await goTo(page, '/rules/tiger.hunt')
  await page.locator('[data-point]').click()
  await litClause(page).click()
  await expect(page.getByTestId('rules').locator('[aria-current]')).toHaveAttribute('data-clause', 'tiger.hunt')
  await expect(page.getByTestId('rules').locator('[aria-current]')).toBeInViewport()
  await page.keyboard.press('Escape')
  await page.locator('button[data-card^=tiger]').first().click()
  await expect(story).toContainText(CARD_PAGES.tiger.about.en)
  await expect(story.locator('[aria-current]')).toContainText(await page.getByTestId('caption').innerText())

  await startGame(page, ['person', 'random'], 7)
  await settled(page)
  const watching = await tableSize()
  await skipAhead(page)
  await page.locator('button[data-zone=plant]').first().click()
  await expect(story).toContainText('Its story in round 1')
  await expect(page.getByTestId('refusal')).toBeHidden()
  expect(await tableSize()).toEqual(watching)
  await page.locator('button[data-zone=hand]').first().click()
  await expect(story).toBeHidden()
})
