import { FRIDAY } from '../src-main/formats/testing/games'
import { expect, test } from './support/fixtures'
import { savedGames } from './support/games'
import { dropFile, goTo, settled } from './support/window'

test('asks which cards were held, regrades, takes answers back, and marks its guesses', async ({ launch, home }) => {
  const { page } = await launch()
  await dropFile(page, 'game.txt', FRIDAY)
  await settled(page)
  const game = new URL(page.url()).hash.slice(1).split('?')[0]
  await goTo(page, '/')
  await goTo(page, `${game}?tab=review`)
  const panel = page.getByTestId('hand-questions')
  const answers = () => savedGames(home)[0].held
  const graded = () => savedGames(home)[0].review.held

  await panel.locator('[data-held=true]').first().click({ timeout: 60_000 })
  await expect.poll(graded, { timeout: 30_000 }).toMatchObject([{ held: true }])
  await panel.getByTestId('take-back').click()
  await expect.poll(answers).toEqual([])

  await panel.getByTestId('cards-left').first().click()
  for (const card of ['elephant 10', 'monkey 5', 'buffalo 2'])
    await page.locator(`dialog [data-card="${card}"]`).click()
  await page.getByTestId('save-left').click()
  await expect(panel.getByTestId('take-back')).toHaveCount(3)
  await expect.poll(graded, { timeout: 30_000 }).toHaveLength(3)

  await page
    .locator('[data-testid=seat-review][data-seat="0"]')
    .getByTestId('costly')
    .filter({ hasText: 'Round 2' })
    .click()
  await expect(page.getByTestId('idea')).toContainText(/tiger/)
  await expect(page.getByTestId('cost')).toContainText(/\d+% sure/)
  const guesses = page.getByTestId('likely-hand').locator('[data-guess]')
  await expect(guesses).toHaveCount(1)

  await page.keyboard.press('Control+z')
  await expect(guesses).toHaveCount(4, { timeout: 30_000 })
  await page.keyboard.press('Control+Shift+z')
  await expect(guesses).toHaveCount(1, { timeout: 30_000 })

  await goTo(page, `${game.replace('watch', 'retry')}/0`)
  await expect(page.getByTestId('retry-side')).toContainText('The likely hand')
  await expect(page.locator('[data-zone=hand][data-badge=hint]')).toHaveCount(await guesses.count())
})
