import { BAITED_GAMES } from '../src-main/analysis/testing/habit-games'
import { parseGameText } from '../src-main/formats/game-text'
import { clippings, seriousViolations } from './support/audit'
import { expect, test } from './support/fixtures'
import { putGame } from './support/games'
import { goTo } from './support/window'

test('a player’s games are reviewed, with a pause, and a habit’s example opens on the table', async ({
  launch,
  home,
}) => {
  BAITED_GAMES.forEach((text, game) => putGame(home, `${game}.jbrunch`, parseGameText(text).record))
  const { page } = await launch()
  await goTo(page, '/games')
  await page.locator('[data-value=habits]').click()
  const pause = page.getByTestId('habits-pause')
  await pause.press('Enter')
  await page.getByTestId('habits-player').selectOption('小美')
  await expect(page.getByTestId('habits-progress')).toContainText('0 of 8 reviewed')
  await expect(pause).toHaveText('Go on')
  await pause.press('Enter')

  const habit = page.locator('[data-habit=prey-at-bait]')
  await expect(habit).toContainText('8 times in 8 games', { timeout: 60_000 })
  await expect(habit.getByRole('link')).toHaveAttribute('href', /puzzles\?theme=took-the-bait&player=/)
  expect([...(await seriousViolations(page)), ...(await clippings(page))]).toEqual([])

  await habit.getByTestId('costly').first().press('Enter')
  await expect(page.getByTestId('caption')).toContainText('Ben plays vulture face up')
})
