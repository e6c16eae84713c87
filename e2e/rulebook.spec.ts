import { CLAUSE_IDS } from '../src-shared/game/clauses'
import { RULEBOOK } from '../src-shared/words/rulebook'
import { CARD_PAGE_IDS, CARD_PAGES } from '../src-shared/words/rulebook/card-pages'
import { expect, test } from './support/fixtures'
import { skipAhead, startGame } from './support/practice'
import { goTo, litClause, settled } from './support/window'

test('the rulebook is searched in everyday words of either language @browser', async ({ launch }) => {
  const { page } = await launch({ language: 'zh-TW' })
  const heading = page.getByRole('heading', { level: 1 })
  await goTo(page, '/rules/no-such-rule')
  await expect(page.getByRole('alert').filter({ hasText: '沒有這一頁' })).toBeVisible()
  await expect(page.locator('article[data-clause]')).toHaveCount(CLAUSE_IDS.length)

  await page.getByTestId('rule-search').fill('核桃')
  await page.getByTestId('found').first().click()
  await expect(heading).toHaveText('核果')
  await expect(page.getByTestId('face')).toHaveCount(5)

  await page.keyboard.press('/')
  await page.keyboard.type('draw')
  await page.keyboard.press('Enter')
  await expect(heading).toHaveText('平手看座位')
  await expect(page.locator('[data-point]')).toHaveAttribute('aria-current', 'step')
  await page.getByTestId('to-drill').click()
  await expect(page).toHaveURL(/drill\/tie\.seat$/)
})

test('every card has a page, and every rule an example and the place in one’s own game where it applied', async ({
  launch,
}) => {
  test.setTimeout(300_000)
  const { page } = await launch()
  const heading = page.getByRole('heading', { level: 1 })
  await goTo(page, `/rules/${CLAUSE_IDS[0]}`)
  for (const id of CLAUSE_IDS) {
    await expect(heading).toHaveText(RULEBOOK[id].title.en)
    await expect(page.getByTestId('example')).toHaveAttribute('data-clause', id)
    await page.locator('[data-point]').click()
    await settled(page)
    await expect(page.locator('[data-point]')).toHaveAttribute('aria-current', 'step')
    await page.keyboard.press('n')
  }
  for (const id of CARD_PAGE_IDS) {
    await goTo(page, `/rules/card/${id}`)
    await expect(heading).toHaveText(CARD_PAGES[id].title.en)
  }

  await goTo(page, '/rules/plants.refill')
  await expect(page.getByTestId('uses')).toContainText('has not come up')
  await startGame(page, ['person', 'random'], 7)
  await skipAhead(page)
  await goTo(page, '/rules/plants.refill')
  await page.getByTestId('uses').getByRole('link', { name: 'Round 1' }).click()
  await expect(litClause(page)).toHaveAttribute('data-clause', 'plants.refill')
})
