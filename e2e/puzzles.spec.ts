import { expect, test } from './support/fixtures'
import { stockPuzzles } from './support/puzzles'
import { goTo, switchLanguage } from './support/window'

test('a puzzle is missed, played out and solved by keyboard, and the next one follows', async ({ launch, home }) => {
  stockPuzzles(home)
  const { page } = await launch()
  const [stage, verdict] = [page.getByTestId('puzzles'), page.getByTestId('verdict')]
  async function play(...cards: string[]) {
    for (const card of cards) {
      const button = page.getByTestId('prompt').getByRole('button', { name: card })
      await page.keyboard.press(String(await button.getAttribute('aria-keyshortcuts')))
    }
    await page.keyboard.press('Enter')
  }

  await goTo(page, '/learn')
  await page.getByTestId('to-puzzles').press('Enter')
  await play('buffalo 7', 'warthog 1')
  const first = String(await stage.getAttribute('data-puzzle'))
  await expect(page.getByTestId('idea')).toContainText('Red showed the vulture, and your buffalo 7')
  await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'play')
  await expect(page.getByTestId('option')).toHaveCount(1)

  await page.keyboard.press('Enter')
  await page.keyboard.press('h')
  await expect(page.getByTestId('hint')).toContainText('Taking the vulture’s bait')
  await play('bat', 'warthog 1')
  await expect(verdict).toHaveText('Good enough!')
  await expect(page.getByTestId('score')).toContainText('0 of 1 solved')
  await switchLanguage(page, 'zh-TW')
  await expect(page.getByTestId('trap')).toContainText('禿鷹')
  await expect(page.getByTestId('trap')).not.toContainText('Red')

  await page.keyboard.press('n')
  await expect(stage).not.toHaveAttribute('data-puzzle', first)
  await expect(page.getByTestId('prompt')).toBeVisible()
  await expect(page.getByTestId('hint')).toHaveCount(0)
})
