import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { PROJECT } from './support/hosts'
import { answerAnyhow, skipAhead, startGame } from './support/practice'
import { pickFile, savedBy } from './support/store'
import { dropFile, goTo } from './support/window'

const STORE_FILE = readFileSync(join(PROJECT, 'src-main/formats/fixtures/store-version-1.json'), 'utf8')

const row = (page: Page, id: string) => page.locator(`[data-row="${id}"]`)

/** Always the same deal and the same taps. Returns the scores a few rounds in. */
async function playOpening(page: Page) {
  await startGame(page, ['person', 'random'], 7)
  await skipAhead(page)
  for (let answers = 0; answers < 4; answers++) await answerAnyhow(page)
  return page.locator('[data-seat-points]').evaluateAll((seats) => seats.map(({ dataset }) => dataset.seatPoints))
}

test('a box typed in changes the scores of a game, and the old game keeps its own cards', async ({ launch, home }) => {
  const { page } = await launch()
  const withStandIns = await playOpening(page)
  const [oldGame] = readdirSync(join(home, 'games'))

  await goTo(page, '/teach/box')
  await row(page, 'grass.normal').fill('')
  for (const typed of ['１x12', '0 0 0', '9,9', '7x6 8x6']) {
    await page.keyboard.insertText(typed)
    await page.keyboard.press('Enter')
  }
  await page.getByTestId('save-cards').click()
  await expect(page.getByTestId('box-status')).toHaveText('Saved and in use')
  const withOwnBox = await playOpening(page)
  expect(withOwnBox).not.toEqual(withStandIns)

  const harvests = readdirSync(join(home, 'games')).map((name) => [
    name === oldGame,
    JSON.parse(readFileSync(join(home, 'games', name), 'utf8')).cards.grass.harvest,
  ])
  expect(Object.fromEntries(harvests)).toEqual({ true: [5, 5], false: [9, 9] })
  await goTo(page, `/watch/${encodeURIComponent(oldGame)}`)
  await page.getByTestId('game-title').click()
  await expect(page.getByTestId('stand-ins')).toBeVisible()
})

test('a bad row or file is refused with its cause, and the box in use stays @browser', async ({ launch, home }) => {
  const running = await launch()
  const { page } = running
  await goTo(page, '/teach')
  await page.getByTestId('import-store').waitFor()
  await dropFile(page, 'store.json', STORE_FILE)
  await page.getByTestId('adopt-store').click()
  await pickFile(page, 'import-store', 'bad.json', STORE_FILE.replace('"nobody"', '"all"'))
  await expect(page.getByRole('alert')).toContainText('bad.json: line 15: options.snakeAtPair must be')
  expect(JSON.parse(String(await savedBy(running, home, 'export-store')))).toEqual(JSON.parse(STORE_FILE))

  await page.getByTestId('door-box').click()
  await expect(page.locator('[name=snakeAtPair][value=nobody]')).toBeChecked()
  await pickFile(page, 'import-cards', 'cards.json', '{"elephant": {"strength": [1, 2, 3]}}')
  await expect(page.getByRole('alert').last()).toContainText(
    'cards.json: line 1: elephant.strength must have exactly 4',
  )
  await expect(row(page, 'elephant.strength')).toHaveValue('8 9 10 11')

  await row(page, 'tiger.strength').fill('5 79')
  await expect(row(page, 'tiger.strength')).toHaveAccessibleDescription('Needs 3 numbers, and has 2.')
  await expect(page.getByTestId('save-cards')).toBeDisabled()
  await page.getByTestId('tab-teach').click()
  await page.getByTestId('door-box').click()
  await expect(row(page, 'tiger.strength')).toHaveValue('5 79')
  expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).cards.tiger.strength).toEqual([5, 7, 9])

  await page.reload()
  await expect(row(page, 'tiger.strength')).toHaveValue('5 79')
  await row(page, 'tiger.strength').fill('5 7 10')
  await page.getByTestId('tab-teach').click()
  await page.getByTestId('export-store').click()
  const exported = JSON.parse(String(await savedBy(running, home, 'save-box-and-export')))
  expect(exported.cards.tiger.strength).toEqual([5, 7, 10])
})

test('two tabs share the script and the box, and neither undoes the other @browser-only', async ({
  launch,
  home,
  chromium,
}) => {
  const { page } = await launch()
  const other = await chromium.newPage()
  await other.goto(page.url())
  await other.locator('main').waitFor()
  const note = (tab: Page, scene: string) => tab.locator(`[data-scene=${scene}]`).getByRole('textbox')
  const saved = () => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))

  for (const tab of [page, other]) await goTo(tab, '/teach/script')
  await note(page, 'goal').clear()
  await note(page, 'goal').pressSequentially('Eat well')
  await note(other, 'setup').fill('Welcome')
  await expect(note(other, 'goal')).toHaveValue('Eat well')
  await expect.poll(() => saved().script.notes).toEqual({ goal: { en: 'Eat well' }, setup: { en: 'Welcome' } })

  for (const tab of [page, other]) await goTo(tab, '/teach/box')
  await row(page, 'tiger.strength').fill('5 7 9')
  await expect(row(other, 'tiger.strength')).toHaveValue('5 7 9')
  await row(other, 'warthog.strength').fill('2')
  await other.getByTestId('save-cards').click()
  await expect(page.getByTestId('box-status')).toHaveText('Saved and in use')
  await expect.poll(() => saved().cards).toMatchObject({ tiger: { strength: [5, 7, 9] }, warthog: { strength: [2] } })
  await other.close()
})
