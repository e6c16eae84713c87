import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import iconv from 'iconv-lite'
import { FRIDAY } from '../src-main/formats/testing/games'
import { fillFolder } from '../src-main/storage/testing/library'
import { expect, test } from './support/fixtures'
import { goTo, litClause } from './support/window'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function importWith(page: Page, name: string, paths: string | string[]) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, name).click()
  await (await chooser).setFiles(paths)
}

test('a search opens its game at the matching step, and is still there afterwards @browser', async ({
  launch,
  home,
}) => {
  fillFolder(join(home, 'games'), 12)
  writeFileSync(join(home, 'games', 'cut.jbrunch'), '{"format": "jun')
  const { page } = await launch()
  await goTo(page, '/games')
  await expect(page.getByTestId('game')).toHaveCount(12)
  await expect(page.getByTestId('damaged')).toContainText('cut.jbrunch: line 1')

  await page.getByTestId('filter-happened').selectOption({ label: 'A vulture struck' })
  await expect(page.getByTestId('count')).toContainText('of 12')
  await page.getByTestId('game').first().click()
  await expect(litClause(page)).toHaveAttribute('data-clause', 'vulture.strike')

  await goTo(page, '/games')
  await expect(page.getByTestId('filter-happened')).toHaveValue('strike')
  await button(page, 'Clear the filters').click()
  await page.getByRole('searchbox').fill('虛張')
  await expect(page.getByTestId('game')).toHaveCount(3)
  await button(page, 'Players').click()
  await expect(page.getByTestId('records').locator('tbody tr').first()).toContainText('2')
  await expect(page.getByTestId('earnings')).toContainText('tiger')
})

test('an import skips duplicates, offers another encoding, and says what failed and why @browser', async ({
  launch,
  home,
}) => {
  const files = {
    'a.txt': iconv.encode(FRIDAY.replace('Friday final', '許功蓋'), 'big5'),
    'same.txt': iconv.encode(FRIDAY.replace('Friday final', '許功蓋'), 'utf16le', { addBOM: true }),
    'bad.txt': FRIDAY.replace('cub', 'cat'),
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content)
  const { page } = await launch()
  await goTo(page, '/games')
  await importWith(
    page,
    'Import files',
    Object.keys(files).map((name) => join(home, name)),
  )
  await expect(page.getByTestId('import')).toContainText('2 added · 1 failed')
  await expect(page.getByTestId('import')).toContainText('a.txt: the file is not Unicode, and was read as Windows-1252')
  await expect(page.getByTestId('import')).toContainText('bad.txt: line 7: "cat"')
  await page.getByLabel('Garbled words?').selectOption('big5')
  await button(page, 'Import again').click()
  await expect(page.getByTestId('import')).toContainText('0 added · 1 duplicate skipped')
  await expect(page.getByTestId('game')).toHaveText([/許功蓋/])
})

test('during a large import, scrolling, search and cancel respond', async ({ launch, home }) => {
  const source = join(home, 'club')
  fillFolder(join(source, 'season'), 1500)
  writeFileSync(join(source, 'photo.jpg'), 'not a game')
  const { page } = await launch()
  await goTo(page, '/games')
  await importWith(page, 'Import a folder', source)
  await page.getByTestId('game').nth(20).waitFor()

  await page.getByTestId('game').first().hover()
  await page.mouse.wheel(0, 600)
  await expect(page.getByRole('searchbox')).not.toBeInViewport()
  await page.getByRole('searchbox').fill('no such words')
  await expect(page.getByTestId('count')).toContainText('0 of')
  await button(page, 'Cancel').click()
  await expect(page.getByTestId('import')).toHaveAttribute('data-state', 'cancelled')
  await expect(page.getByTestId('import')).toContainText('1 other file ignored')

  await button(page, 'Clear the filters').click()
  await expect(async () => {
    const kept = readdirSync(join(home, 'games')).length
    expect(kept).toBeLessThan(1500)
    await expect(page.getByTestId('count')).toHaveText(`${kept} games`, { timeout: 1000 })
    await expect(page.getByTestId('import')).toContainText(`${kept} added`, { timeout: 1000 })
  }).toPass({ timeout: 30_000 })
})

test('an import into an unwritable library says so', async ({ launch, home }) => {
  writeFileSync(join(home, 'game.txt'), FRIDAY)
  const { page } = await launch()
  await goTo(page, '/games')
  await page.getByTestId('empty').waitFor()
  writeFileSync(join(home, 'games'), 'in the way')
  await importWith(page, 'Import files', join(home, 'game.txt'))
  await expect(page.getByTestId('import')).toContainText(/0 added · 1 failed.*game\.txt: cannot/)
})

test('games arrive from outside, are tagged, binned and restored, and move with their folder', async ({
  launch,
  home,
}) => {
  const { page, electron, close } = await launch()
  await goTo(page, '/games')
  await page.getByTestId('empty').waitFor()
  fillFolder(join(home, 'games'), 2)
  const games = page.getByTestId('game')
  await expect(games).toHaveCount(2)

  await button(page, 'Tags').first().click()
  await page.getByRole('dialog').getByRole('textbox').fill('決賽、keep')
  await page.keyboard.press('Enter')
  await expect(games.first()).toContainText('決賽')
  await button(page, 'Move to the bin').first().click()
  await expect(games).toHaveCount(1)
  await button(page, 'Undo').click()
  await expect(games).toHaveCount(2)
  await button(page, 'Move to the bin').first().click()
  await button(page, 'Bin').click()
  await button(page, 'Restore').click()
  await expect(page.getByText('The bin is empty')).toBeVisible()

  const synced = join(home, 'synced')
  mkdirSync(synced)
  await electron?.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, synced)
  await button(page, 'Library folder').click()
  await button(page, 'Move the games to…').click()
  await expect(page.getByTestId('library-folder')).toHaveText(synced)
  await close()
  expect(readdirSync(synced)).toEqual(['0.jbrunch', '1.jbrunch'])

  const again = await launch()
  await goTo(again.page, '/games')
  await expect(again.page.getByTestId('game')).toHaveText([/決賽/, /Club night 0/])
})
