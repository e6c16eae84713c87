import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { answerBoxes, crash, inPage, logOf, questions } from './support/desktop'
import { expect, test } from './support/fixtures'
import { baitGame, putGame, savedGame } from './support/games'
import { tapper } from './support/sheets'
import { atMoment, goTo, settled } from './support/window'

async function writing(launch, home) {
  putGame(home, 'a.jbrunch', randomGame(2, 7, { title: 'Ours' }))
  const running = await launch()
  await goTo(running.page, '/watch/a.jbrunch?at=10&tab=notes')
  await settled(running.page)
  return running
}

async function withUnsavedNote(launch, home) {
  const running = await writing(launch, home)
  renameSync(join(home, 'games'), join(home, 'away'))
  writeFileSync(join(home, 'games'), 'not a folder')
  await running.page.getByTestId('note-box').fill('do not lose me')
  await expect(running.page.getByTestId('unsaved')).toBeVisible()
  return running
}

const closeWindow = (electron) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

test('a crashed window comes back on the same step, with its note and its undo', async ({ launch, home }) => {
  const { page, electron } = await writing(launch, home)
  await page.keyboard.press('ArrowRight')
  await atMoment(page, 11)
  await page.getByTestId('note-box').pressSequentially('still here')
  await crash(electron)
  await expect.poll(() => inPage(electron, `the('toast')?.innerText`)).toContain('has come back')
  await expect
    .poll(() => inPage(electron, `[the('timeline')?.ariaValueNow, the('note-box')?.value, the('undo')?.disabled]`))
    .toEqual(['11', 'still here', false])
  expect(logOf(home)).toMatch(/The window crashed \(killed.* at \/watch\/a\.jbrunch/)
})

test('a crash loses neither a lesson’s page nor pasted text', async ({ launch }) => {
  const first = await launch()
  await goTo(first.page, '/enter')
  await first.page.locator('textarea').fill('Players: Ann, Ben')
  await crash(first.electron)
  await expect.poll(() => inPage(first.electron, `document.querySelector('textarea')?.value`)).toBe('Players: Ann, Ben')
  await first.close()

  const { page, electron } = await launch()
  await goTo(page, '/learn')
  await page.locator('main a[href^="#/learn/"]').first().click()
  const opening = await page.getByTestId('lesson').getAttribute('data-page')
  await page.keyboard.press('PageDown')
  await expect(page.getByTestId('lesson')).not.toHaveAttribute('data-page', opening)
  const turnedTo = await page.getByTestId('lesson').getAttribute('data-page')
  await crash(electron)
  await expect.poll(() => inPage(electron, `the('lesson')?.dataset.page`)).toBe(turnedTo)
})

test('a crash keeps the cards before the referee', async ({ launch }) => {
  const { page, electron } = await launch()
  await goTo(page, '/referee')
  await page.getByTestId('dispute').click()
  await tapper(page).cards('grass 3, nut 1, elephant 9, elephant 8')
  await expect(page.getByTestId('alternatives')).toBeVisible()
  await crash(electron)
  await expect.poll(() => inPage(electron, `the('alternatives')?.innerText`)).toBe('No rule option would change it.')
})

test('a window that keeps crashing goes to the start, and then asks what to do', async ({ launch, home }) => {
  const { electron } = await writing(launch, home)
  await answerBoxes(electron, [])
  for (let nth = 0; nth < 3; nth++) await crash(electron)
  await expect.poll(() => inPage(electron, `the('sample') !== null`)).toBe(true)
  await electron.evaluate(({ webContents }) => {
    process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL')
  })
  await expect.poll(() => questions(electron)).toEqual([expect.stringMatching(/keeps crashing.*log\.txt/)])
})

test('a review finishes although its worker dies, and the log says so', async ({ launch, home }) => {
  putGame(home, 'a.jbrunch', baitGame())
  const { page, electron } = await launch()
  await electron.evaluate(() => void process.once('worker', (worker) => worker.terminate()))
  await goTo(page, '/watch/a.jbrunch?tab=review')
  await expect.poll(() => savedGame(home, 'a.jbrunch').review, { timeout: 100_000 }).toBeDefined()
  expect(logOf(home)).toContain('A worker crashed')
})

test('quitting with a failed save asks first, and can save copies elsewhere', async ({ launch, home }) => {
  const { page, electron } = await withUnsavedNote(launch, home)
  await answerBoxes(electron, ['Keep working'])
  await closeWindow(electron)
  await expect.poll(() => questions(electron)).toEqual([expect.stringMatching(/could not be saved.*cannot write/)])
  await expect(page.getByTestId('note-box')).toHaveValue('do not lose me')

  // The first folder is no better than the library, and the second has a file of the same name.
  const stick = join(home, 'stick')
  mkdirSync(stick)
  writeFileSync(join(stick, 'a.jbrunch'), 'older')
  await answerBoxes(electron, Array(2).fill('Save copies elsewhere…'), [join(home, 'games'), stick])
  await Promise.all([electron.waitForEvent('close'), electron.evaluate(({ app }) => app.quit())])
  expect(readFileSync(join(stick, 'a.jbrunch'), 'utf8')).toBe('older')
  expect(readFileSync(join(stick, 'a (2).jbrunch'), 'utf8')).toContain('do not lose me')
})

test('when Windows shuts down, a failed save is copied to Documents without a question', async ({ launch, home }) => {
  const { electron } = await withUnsavedNote(launch, home)
  const closed = electron.waitForEvent('close')
  const isHeldBack = await electron.evaluate(({ app, BrowserWindow }, home) => {
    app.setPath('documents', home)
    const event = new Event('query-session-end', { cancelable: true })
    BrowserWindow.getAllWindows()[0].emit(event.type, event)
    return event.defaultPrevented
  }, home)
  await closed
  expect(isHeldBack).toBe(true)
  expect(readFileSync(join(home, 'Jungle Brunch unsaved games/a.jbrunch'), 'utf8')).toContain('do not lose me')
})

test('the user may still quit without saving', async ({ launch, home }) => {
  const { electron } = await withUnsavedNote(launch, home)
  await answerBoxes(electron, ['Quit and lose them'])
  await Promise.all([electron.waitForEvent('close'), closeWindow(electron)])
  expect(logOf(home)).toMatch(/cannot write[^]*chose to quit without saving/)
})

test('the browser host copies unsaved games as it stops @browser-only', async ({ launch, home }) => {
  await (await withUnsavedNote(launch, home)).close()
  const [, folder] = /Copies of the unsaved games are in (.*)/.exec(logOf(home))
  renameSync(folder, join(home, 'copies'))
  expect(readFileSync(join(home, 'copies/a.jbrunch'), 'utf8')).toContain('do not lose me')
})
