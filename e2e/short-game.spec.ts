import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SOUR } from '../src-main/tutor/testing/houses'
import { expect, test } from './support/fixtures'
import { savedGames } from './support/games'
import { answerAnyhow, playWith, skipAhead, startGame } from './support/practice'
import { goTo } from './support/window'

test('a short game is chosen in Play, ends on time and is reviewed, with cards below zero', async ({
  launch,
  home,
}) => {
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, cards: SOUR.cards }))
  const { page } = await launch()
  await goTo(page, '/play?seed=7')
  await page.locator('[name=rounds]').selectOption('1')
  await startGame(page, ['person', 'random'], 7)
  await expect(page.getByRole('heading', { name: 'Round 1 of 1' })).toBeVisible()
  await skipAhead(page)
  await playWith(page, { asking: () => answerAnyhow(page) })
  await expect(page.getByTestId('ending')).toBeVisible()
  await expect.poll(() => savedGames(home)).toMatchObject([{ options: { rounds: 1 }, cards: SOUR.cards }])
  await page.getByTestId('to-review').click()
  await expect(page.getByTestId('review')).toHaveAttribute('data-complete', 'true')
})
