import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { baitGame, putGame, savedGames } from './support/games'
import { sheetPlace, tapper } from './support/sheets'
import { goTo } from './support/window'

const POSITION = `Players: Red, Green
Leader: Green
Round 9
Scores: Red 30, Green 32
Plants: grass 3, banana 2, nut 1, banana 6 harvest
Green: tiger 6, monkey 4
Red: hand elephant 9, buffalo 7, monkey 2, vulture, snake, cub`

const turnTo = (page: Page, name: string) => page.getByTestId('board-page').locator(`[data-value=${name}]`).click()
const option = (page: Page, name: string) => page.getByTestId('option').filter({ has: page.getByRole('img', { name }) })

test('a typed position is ranked, follows a change of card, and is saved and played on', async ({ launch, home }) => {
  const { page } = await launch()
  await goTo(page, '/board')
  await turnTo(page, 'text')
  await page.getByTestId('board-text').fill(POSITION.replace('tiger 6', 'tiger 7'))
  await expect(page.getByRole('alert')).toContainText('line 6')
  await page.getByTestId('board-text').fill(POSITION)
  await expect(page.getByTestId('option')).toHaveCount(26)
  await expect(page.getByTestId('likely')).toContainText('Green’s face-down card')

  await turnTo(page, 'table')
  await expect(page.locator('[data-card="monkey 4"]')).toHaveCount(0)
  await page.keyboard.press('o')
  await expect(option(page, 'buffalo 7 up, cub down')).toContainText(/Wins 100%\s*9 points/)
  await page.locator('[data-card="monkey 4"]').click()
  await tapper(page).cards('snake')
  await expect(option(page, 'buffalo 7 up, cub down')).toContainText(/Wins 0%\s*0 points/)
  await expect(sheetPlace(page, '1 down')).toHaveAttribute('data-name', 'snake')
  await page.getByTestId('undo').click()

  await page.getByTestId('save').click()
  await page.getByTestId('saved').waitFor()
  expect(savedGames(home)[0].nodes.at(-1)).toMatchObject({ kind: 'play', up: 'tiger 6', down: 'monkey 4' })
  await page.getByTestId('play-on').click()
  await page.getByRole('dialog').getByTestId('confirm').click()
  await expect(page.getByTestId('ask-hint')).toBeEnabled()
  await expect(page.getByTestId('prompt')).toHaveAttribute('data-seat', '0')
})

test('opens from a game, a lesson and the referee, and gives each earlier board back', async ({ launch, home }) => {
  putGame(home, 'bait.jbrunch', baitGame())
  const { page } = await launch()
  await goTo(page, '/watch/bait.jbrunch?at=6&viewer=1')
  await page.getByTestId('to-board').click()
  await expect(page.getByTestId('decision')).toHaveText('Green to play')
  await turnTo(page, 'text')
  await expect(page.getByTestId('board-text')).toHaveValue(/Red: vulture, \?\n/)
  await page.getByTestId('board-back').click()
  await expect(page.getByTestId('timeline')).toHaveAttribute('aria-valuenow', '6')

  await goTo(page, '/learn/tiger')
  await page.getByTestId('lesson').getByTestId('to-board').click()
  await page.getByTestId('option').first().waitFor()

  await goTo(page, '/referee')
  await page.getByTestId('dispute').click()
  await tapper(page).cards('grass 3, banana 2, buffalo 7, monkey 2')
  await page.getByTestId('to-board').click()
  await expect(page.getByTestId('decision')).toHaveText('Yellow to play')
  await page.getByTestId('undo').click()
  await page.getByTestId('undo').click()
  await expect(page.getByTestId('decision')).toHaveText('Green to play')
})
