import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { BAIT, savedGames } from './support/games'
import { dropFile, goTo, openSample, settled, switchLanguage } from './support/window'

const green = (page: Page) => page.locator('[data-testid=seat-review][data-seat="1"]')
const openTab = (page: Page) => page.locator('[data-tab=review]').click()
const complete = (page: Page) =>
  expect(page.getByTestId('review')).toHaveAttribute('data-complete', 'true', { timeout: 60_000 })

async function review(page: Page, text = BAIT) {
  await dropFile(page, 'game.txt', text)
  await openTab(page)
  await page.getByTestId('review-start').click()
  await complete(page)
}

test('finds a blunder, explains it by its rule, and plays the better move as a branch @browser', async ({ launch }) => {
  const { page } = await launch()
  await review(page)
  await expect(green(page).getByTestId('costly')).toContainText(/Blunder.*Round 1/s)
  await expect(green(page).getByTestId('idea')).toContainText(/buffalo 7.*vulture|vulture.*buffalo 7/)
  await expect(green(page).getByRole('img', { name: 'buffalo 7 up, warthog 1 down' })).toBeVisible()
  await expect(page.getByTestId('chance-graph').getByRole('button').last()).toHaveAccessibleName(/Round 1 · Red \d+%/)
  await expect(green(page).getByTestId('luck')).toContainText(/[+−]\d+%/)

  await green(page).getByTestId('costly').click()
  await expect(page.getByTestId('marker').filter({ hasText: '??' })).toHaveCount(1)
  await expect(page.getByTestId('moves').locator('li.current')).toContainText(/Green.*buffalo 7.*Blunder/s)
  await expect(page.getByTestId('cost')).toContainText(/It cost [\d.]+% ± [\d.]+%/)
  await page.getByTestId('option').first().getByTestId('reason').first().getByRole('button').click()
  await expect(page.locator('[data-rule="vulture.strike"]')).toBeVisible()
  await expect(page.getByTestId('hindsight')).toContainText(/What was really there.*elephant 7/s)
  await switchLanguage(page, 'zh-TW')
  await expect(page.getByTestId('option').first()).toContainText('被禿鷹叼走')

  await page.getByTestId('play-branch').first().click()
  await expect(page.locator('[data-tab=branches]')).toHaveAttribute('aria-selected', 'true')
  await expect(page.locator('[data-zone=hand][data-card="buffalo 7"]')).toHaveCount(1)
})

test('keeps the review with the game, leaves marks alone, and shows one seat only its own', async ({
  launch,
  home,
}) => {
  const first = await launch()
  await review(first.page)
  await green(first.page).getByTestId('costly').click()
  await settled(first.page)
  await first.page.keyboard.press('1')
  await expect.poll(() => savedGames(home)[0].notes).toMatchObject([{ mark: '!!' }])
  await first.close()

  const { page } = await launch()
  await page.getByText('The bait').click()
  await settled(page)
  await page.getByTestId('open-report').click()
  await complete(page)
  await page.getByTestId('hands').locator('[data-value="0"]').click()
  await expect(page.getByTestId('seat-review')).toHaveAttribute('data-seat', '0')
  await expect(page.getByTestId('luck')).toHaveCount(0)
  await page.getByTestId('hands').locator('[data-value="1"]').click()
  await expect(green(page)).toBeVisible()
  await page.keyboard.press('n')
  await expect(page.getByTestId('decision').locator('[data-grade]')).toHaveText('Blunder')
})

test('lets a player retry a mistake, with the answer hidden', async ({ launch }) => {
  const { page } = await launch()
  await review(page)
  await green(page).getByTestId('retry').click()
  const play = async (...cards: string[]) => {
    for (const card of cards) await page.getByTestId('prompt').getByRole('button', { name: card }).click()
    await page.getByTestId('confirm').click()
  }
  await play('buffalo 7', 'bat')
  await expect(page.getByTestId('retry-again')).toBeVisible()
  await expect(page.getByTestId('answer')).toHaveCount(0)
  await play('tiger 8', 'warthog')
  await expect(page.getByTestId('attempt')).toHaveText(/Best|Fine/)
  await page.getByTestId('retry-next').click()
  await expect(page.getByTestId('retry-done')).toContainText('You put 1 of 1 right.')

  await page.getByRole('button', { name: 'Once more' }).click()
  await page.getByTestId('retry-reveal').click()
  const shown = page.locator('[data-zone=laid][data-badge=right]')
  await expect(shown).toHaveCount(2)
  const [up, down] = await shown.evaluateAll((cards) => cards.map(({ dataset }) => dataset.card))
  await expect(page.getByTestId('retry-side')).toContainText(`${up} up, ${down} down`, { ignoreCase: true })
  await page.getByRole('link', { name: 'Back to the review' }).click()
  await complete(page)
})

test('says what it cannot grade without the hands, shows grades as they come, and can be cancelled', async ({
  launch,
}) => {
  const { page } = await launch()
  await review(page, BAIT.replace(/; hand.*/g, ''))
  await expect(page.getByTestId('review-limit')).toContainText('is inferred')

  await goTo(page, '/')
  await openSample(page, 2)
  await openTab(page)
  await page.getByTestId('review-start').click()
  await page.getByTestId('leave-report').click()
  await expect(page.getByTestId('graded').first()).toBeVisible()
  await page.getByTestId('review-cancel').click()
  await expect(page.getByTestId('review-start')).toBeVisible()
})
