import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { PROJECT, ROOT_SWITCHES } from './support/hosts'
import { tapper } from './support/sheets'
import { choose, lockKiosk } from './support/store'
import { doubleClick, dropFile, goTo, switchLanguage } from './support/window'

const GAME = 'Players: A, B\nRound 1\nPlants: grass 3, banana 2, nut 1\nA: buffalo 7, cub\nB: elephant 8, monkey 2\n'

const gamesIn = (home: string) => (existsSync(join(home, 'games')) ? readdirSync(join(home, 'games')) : [])

async function typePin(page: Page, pin: string) {
  const finger = tapper(page, { fingerSized: true })
  for (const name of [...pin, 'Unlock'])
    await finger.tap(page.getByRole('dialog').getByRole('button', { name, exact: true }))
}

test('customers teach themselves and practise by finger, and one tap clears it all @browser', async ({
  launch,
  home,
}) => {
  const { page } = await launch()
  await lockKiosk(page, '2580')
  const finger = tapper(page, { fingerSized: true })
  await expect(page.getByTestId('caption')).not.toBeEmpty()
  await finger.tap(page.getByTestId('attract'))
  await choose(page, 'players', 3)
  await finger.tap(page.getByTestId('teach-short'))
  await expect(page.getByTestId('slide')).toContainText('at least 5 cards')
  await doubleClick(page.getByTestId('next'))
  await expect(page.getByTestId('say')).toContainText('Your animals are hungry')
  await switchLanguage(page, 'zh-TW')
  await expect(page.getByTestId('slide')).toContainText('吃到最多分就贏')
  await finger.tap(page.getByTestId('kiosk-home'))
  await switchLanguage(page, 'en')
  await finger.tap(page.getByTestId('resume'))
  await expect(page.getByTestId('slide')).toContainText('Eat the most points')

  await finger.tap(page.getByTestId('kiosk-home'))
  await finger.tap(page.getByTestId('door-play'))
  await finger.tap(page.getByTestId('first-game'))
  await page.getByTestId('table').waitFor()
  const game = new URL(page.url()).hash.slice(1)
  await goTo(page, game.replace('/play', '/watch'))
  await page.getByTestId('timeline').waitFor()
  await goTo(page, '/referee')
  await finger.tap(page.getByTestId('dispute'))
  await finger.cards('grass 3, buffalo 7')
  await expect(page.getByTestId('gain').first()).toHaveText('+3')
  await expect(page.getByRole('button', { name: 'Save' })).toHaveCount(0)
  await expect(page.getByTestId('toast')).toHaveCount(0)
  await switchLanguage(page, 'zh-TW')
  await finger.tap(page.getByTestId('kiosk-reset'))

  await page.getByTestId('attract').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How many of you are playing?')
  await expect(page.getByTestId('players').locator('[aria-pressed=true]')).toHaveText('4')
  await finger.tap(page.getByTestId('door-referee'))
  await finger.tap(page.getByTestId('dispute'))
  await expect(page.getByTestId('seat-count')).toBeVisible()
  await expect(page.getByTestId('gain').getByText('+3')).toHaveCount(0)
  await goTo(page, game)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This game cannot be continued')
  expect(gamesIn(home)).toEqual([])
})

test('the lock holds against links, drops, menus, a second launch and a restart, until the PIN', async ({
  launch,
  home,
}) => {
  const first = await launch()
  await goTo(first.page, '/teach')
  await choose(first.page, 'customer-languages', 'zh-TW')
  await lockKiosk(first.page, '2580')
  await expect(first.page.getByTestId('kiosk-home')).toHaveText('主選單')
  await first.close()
  const { page, electron } = await launch()
  const windowState = () =>
    electron?.evaluate(({ BrowserWindow, Menu }) => ({
      kiosk: BrowserWindow.getAllWindows()[0].isKiosk(),
      menu: Menu.getApplicationMenu() !== null,
    }))
  await page.getByTestId('attract').click()
  await switchLanguage(page, 'en')
  expect(await windowState()).toEqual({ kiosk: true, menu: false })

  for (const path of ['/games', '/teach/box', '/teach/kiosk', '/enter']) {
    await goTo(page, path)
    await expect(page).toHaveURL(/#\/kiosk$/)
  }
  await dropFile(page, 'game.txt', GAME)
  await electron?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  const file = join(home, 'game.txt')
  writeFileSync(file, GAME)
  spawnSync(createRequire(__filename)('electron'), [...ROOT_SWITCHES, PROJECT, file], {
    env: { ...process.env, JUNGLE_BRUNCH_HOME: home },
  })
  await expect(page.getByTestId('toast')).toContainText('staff only')
  expect(gamesIn(home)).toEqual([])

  await page.getByTestId('kiosk-staff').click()
  await typePin(page, '1111')
  await expect(page.getByRole('dialog')).toContainText('Wrong PIN')
  await typePin(page, '2580')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Teach a table')
  expect(await windowState()).toEqual({ kiosk: false, menu: true })
  await dropFile(page, 'game.txt', GAME)
  await expect(page).toHaveURL(/#\/watch\//)
})

test('a kiosk left alone warns and resets, but waits for a table that is playing', async ({ launch }) => {
  const { page } = await launch()
  await lockKiosk(page, '2580', 1)
  await page.clock.install()
  await page.getByTestId('attract').click()
  await page.getByTestId('teach-table').click()
  await page.getByTestId('table-screen').waitFor()
  await page.clock.fastForward('20:00')
  await expect(page.getByTestId('table-screen')).toBeVisible()

  await page.getByTestId('kiosk-home').click()
  await page.getByTestId('door-rules').waitFor()
  await page.clock.fastForward('00:46')
  await page.getByRole('button', { name: 'We are still here' }).click()
  await page.clock.fastForward('00:30')
  await expect(page.getByTestId('door-rules')).toBeVisible()
  await page.clock.fastForward('00:31')
  await expect(page.getByTestId('attract')).toBeVisible()
})
