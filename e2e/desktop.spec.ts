import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { makeReplayFile } from '../src-main/formats/replay-file'
import { clickMenu, launchAgain, logOf, menuLabels } from './support/desktop'
import { expect, test } from './support/fixtures'
import { putGame, savedGame } from './support/games'
import { choose } from './support/store'
import { atMoment, goTo, openSample, settled, switchLanguage } from './support/window'

const named = (title) => randomGame(2, 1, { title })
const stored = (home, name) => JSON.parse(readFileSync(join(home, name), 'utf8'))
const boundsOf = (electron) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

test('the menus speak both languages, and reach every tab, the dialogs and the log', async ({ launch, home }) => {
  const { page, electron } = await launch()
  expect(await menuLabels(electron)).toEqual(['&File', '&Edit', '&View', '&Go', '&Help'])
  await clickMenu(electron, 'language-zh-TW')
  await expect(page.getByTestId('tab-rules')).toHaveText('規則')
  expect(await menuLabels(electron)).toEqual(['檔案(&F)', '編輯(&E)', '檢視(&V)', '前往(&G)', '說明(&H)'])
  await switchLanguage(page, 'en')
  await expect.poll(() => menuLabels(electron)).toContain('&File')

  for (const [id, title] of Object.entries({ settings: 'Settings', help: 'Keys', about: 'Jungle Brunch' })) {
    await clickMenu(electron, id)
    await expect(page.getByRole('dialog', { name: title })).toBeVisible()
  }
  for (const tab of ['learn', 'play', 'games', 'referee', 'teach', 'rules']) {
    await clickMenu(electron, `/${tab}`)
    await expect(page.getByTestId(`tab-${tab}`)).toHaveAttribute('aria-current', 'page')
  }
  await expect(page.getByRole('dialog')).toBeHidden()

  await electron.evaluate(({ shell }) => void (shell.openPath = async (path) => ((globalThis.opened = path), '')))
  await clickMenu(electron, 'log')
  expect(await electron.evaluate(() => globalThis.opened)).toBe(join(home, 'log.txt'))
  expect(logOf(home)).toMatch(/Jungle Brunch \S+ started \(Electron/)
})

test('the Edit menu undoes the typing in a text box, and elsewhere an edit of the game', async ({ launch, home }) => {
  putGame(home, 'a.jbrunch', named('Ours'))
  const { page, electron } = await launch()
  await goTo(page, '/watch/a.jbrunch?at=3&tab=notes')
  await settled(page)
  const notes = () => savedGame(home, 'a.jbrunch').notes
  await page.keyboard.press('b')
  await expect.poll(notes).toHaveLength(1)
  await clickMenu(electron, 'undo')
  await expect.poll(notes).toHaveLength(0)
  await clickMenu(electron, 'redo')
  await expect.poll(notes).toHaveLength(1)

  await clickMenu(electron, '/rules')
  const search = page.locator('main input').first()
  await search.pressSequentially('x')
  await expect(search).toHaveValue('x')
  await clickMenu(electron, 'undo')
  await expect(search).toHaveValue('')
})

test('recent games outlive a restart, and a deleted one leaves the menu', async ({ launch, home }) => {
  putGame(home, 'a 1.jbrunch', named('Ann & Ben'))
  const second = putGame(home, '乙.jbrunch', named('週五'))
  const first = await launch()
  for (const [id, title] of Object.entries({ 'a 1': 'Ann & Ben', 乙: '週五' })) {
    await goTo(first.page, `/watch/${id}.jbrunch`)
    await expect(first.page.getByTestId('game-title')).toHaveText(title)
  }
  await first.close()

  const { page, electron } = await launch()
  expect(await menuLabels(electron, 'recent')).toEqual(['週五', 'Ann && Ben', 'Clear this list'])
  rmSync(second)
  await expect.poll(() => menuLabels(electron, 'recent')).not.toContain('週五')
  await clickMenu(electron, '/watch/a%201.jbrunch')
  await expect(page.getByTestId('game-title')).toHaveText('Ann & Ben')
  await clickMenu(electron, 'clear-recent')
  expect(await menuLabels(electron, 'recent')).toEqual(['Clear this list'])
})

test('the window opens where it was, or on a display that is still there', async ({ launch, home }) => {
  const place = { x: 60, y: 50, width: 900, height: 620 }
  const first = await launch()
  await first.electron.evaluate(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place), place)
  await expect.poll(() => boundsOf(first.electron)).toEqual(place)
  await first.close()
  const second = await launch()
  expect(await boundsOf(second.electron)).toEqual(place)
  await second.close()

  writeFileSync(join(home, 'window.json'), JSON.stringify({ version: 1, bounds: { ...place, x: 90_000 } }))
  const { electron } = await launch()
  const room = await electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  expect(await boundsOf(electron)).toMatchObject({ x: room.x + Math.round((room.width - 900) / 2), width: 900 })
})

test('the theme follows the system until one is chosen, which is kept @browser', async ({ launch }) => {
  const [LIGHT, DARK] = ['rgb(251, 243, 223)', 'rgb(20, 29, 24)']
  const expectPaper = ({ page }, colour) => expect(page.locator('body')).toHaveCSS('background-color', colour)
  const first = await launch()
  await first.page.emulateMedia({ colorScheme: 'dark' })
  await expectPaper(first, DARK)
  await first.page.emulateMedia({ colorScheme: 'light' })
  await expectPaper(first, LIGHT)
  await first.page.getByTestId('settings').click()
  await expect(first.page.getByTestId('library-folder')).toContainText('games')
  await choose(first.page, 'theme', 'dark')
  await expectPaper(first, DARK)
  await first.close()
  await expectPaper(await launch(), DARK)
})

test('zoom enlarges the words even in a large window, on every screen and after a restart', async ({ launch }) => {
  const rem = ({ page }) =>
    page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio)
  const first = await launch()
  await first.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1800, 1100))
  await expect.poll(() => rem(first)).toBeGreaterThan(19)
  const normal = await rem(first)
  await clickMenu(first.electron, 'zoom-in')
  await first.page.getByTestId('settings').click()
  await first.page.getByRole('button', { name: 'Zoom in' }).click()
  await expect(first.page.getByTestId('zoom')).toHaveText('125%')
  await clickMenu(first.electron, '/rules')
  await expect(first.page.getByTestId('tab-rules')).toHaveAttribute('aria-current', 'page')
  await expect.poll(() => rem(first)).toBeCloseTo(normal * 1.25, 0)
  await first.close()

  const second = await launch()
  await expect.poll(() => rem(second)).toBeCloseTo(normal * 1.25, 0)
  await clickMenu(second.electron, 'zoom-reset')
  await expect.poll(() => rem(second)).toBeCloseTo(normal, 0)
})

test('steps are silent until sounds are turned on, and no audio runs while idle @browser', async ({ launch }) => {
  const { page } = await launch()
  await page.evaluate(() => {
    globalThis.contexts = []
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super()
        globalThis.contexts.push(this)
      }
    }
  })
  const states = () => page.evaluate(() => globalThis.contexts.map(({ state }) => state))
  async function stepToRefill() {
    await page.keyboard.press('Home')
    await atMoment(page, 0)
    for (let at = 1; (await page.getByTestId('caption').getAttribute('data-kind')) !== 'refill'; at++) {
      await page.keyboard.press('ArrowRight')
      await atMoment(page, at)
    }
  }
  await openSample(page, 0)
  await stepToRefill()
  expect(await states()).toEqual([])

  await page.getByTestId('settings').click()
  await choose(page, 'sounds', 'true')
  await page.keyboard.press('Escape')
  await expect.poll(states).toEqual(['closed'])
  await stepToRefill()
  await expect.poll(async () => (await states()).slice(1).join()).toMatch(/^closed(,closed)*$/)
})

test('a second launch of either host hands its file to the running app @browser', async ({ launch, home }) => {
  const { page, electron } = await launch()
  // This stands in for the user's browser.
  writeFileSync(join(home, 'xdg-open'), `#!/bin/sh\necho "$1" >> "${home}/shown"`, { mode: 0o755 })
  for (const [title, ...args] of [['第二 場'], ['Third', '--browser']]) {
    writeFileSync(join(home, `${title}.jbrunch`), makeReplayFile(named(title)))
    expect(await launchAgain(home, [...args, `${title}.jbrunch`], { PATH: `${home}:${process.env.PATH}` })).toBe(0)
    await expect(page.getByTestId('game-title')).toHaveText(title)
    if (!electron)
      await expect
        .poll(() => readFileSync(join(home, 'shown'), { encoding: 'utf8', flag: 'a+' }))
        .toContain(encodeURIComponent(title))
  }
  expect(logOf(home).match(/ started /g)).toHaveLength(1)
})

test('--no-gpu turns the GPU off until the settings turn it on again', async ({ launch, home }) => {
  const starts = () => logOf(home).match(/GPU \w+(?=\))/g)
  await (await launch({ switches: ['--no-gpu'] })).close()
  const second = await launch()
  await second.page.getByTestId('settings').click()
  await choose(second.page, 'gpu', 'true')
  await second.close()
  const { electron } = await launch()
  expect(starts()).toEqual(['GPU off', 'GPU off', 'GPU on'])

  await electron.evaluate(({ app }) => void (app.relaunch = ({ args }) => console.log(`again ${args.at(-1)}`)))
  const restarted = electron.waitForEvent('console', (line) => line.text() === 'again --no-gpu')
  await Promise.all([restarted, electron.waitForEvent('close'), launchAgain(home, ['--no-gpu'])])
  expect(stored(home, 'settings.json').gpu).toBe(false)
})
