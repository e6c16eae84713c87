import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { expect, test } from './support/fixtures'
import { PROJECT } from './support/hosts'
import { answerAnyhow, skipAhead, startGame } from './support/practice'
import { seatCount, tapper } from './support/sheets'
import { lockKiosk, pickFile, savedBy } from './support/store'
import { dropFile, goTo } from './support/window'

const STORE_FILE = readFileSync(join(PROJECT, 'src-main/formats/fixtures/store-version-1.json'), 'utf8')

const row = (page: Page, id: string) => page.locator(`[data-row="${id}"]`)
const numbersIn = (page: Page, id: string) =>
  expect.poll(() =>
    row(page, id).evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value).join(' ')),
  )
const settingsIn = (home: string) => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))
const asks = (page: Page, option: string) =>
  expect(page.getByTestId('box-question')).toHaveAttribute('data-option', option)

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
  await row(page, 'grass.normal').first().focus()
  for (const typed of ['１x12', '-1x3', '9,9', '7x6 8x6']) {
    await page.keyboard.insertText(typed)
    await page.keyboard.press('Enter')
  }
  await page.getByTestId('save-cards').click()
  await asks(page, OPTION_NAMES[0])
  expect(settingsIn(home).cards.grass.withered).toEqual([-1, -1, -1])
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
  await pickFile(page, 'import-cards', 'cards.json', '{"elephant": {"strength": [1, 2, 3]}}')
  await expect(page.getByRole('alert').last()).toContainText(
    'cards.json: line 1: elephant.strength must have exactly 4',
  )
  await numbersIn(page, 'elephant.strength').toBe('8 9 10 11')

  await row(page, 'tiger.strength').last().fill('790')
  await expect(row(page, 'tiger.strength').last()).toHaveAccessibleDescription('790 is over 99. Is a space missing?')
  await expect(page.getByTestId('save-cards')).toBeDisabled()
  await page.getByTestId('tab-teach').click()
  await page.getByTestId('door-box').click()
  await numbersIn(page, 'tiger.strength').toBe('5 7 790')
  expect(settingsIn(home).cards.tiger.strength).toEqual([5, 7, 9])

  await page.reload()
  await numbersIn(page, 'tiger.strength').toBe('5 7 790')
  await row(page, 'tiger.strength').last().fill('10')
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
  const saved = () => settingsIn(home)

  for (const tab of [page, other]) await goTo(tab, '/teach/script')
  await note(page, 'goal').clear()
  await note(page, 'goal').pressSequentially('Eat well')
  await note(other, 'setup').fill('Welcome')
  await expect(note(other, 'goal')).toHaveValue('Eat well')
  await expect.poll(() => saved().script.notes).toEqual({ goal: { en: 'Eat well' }, setup: { en: 'Welcome' } })

  for (const tab of [page, other]) await goTo(tab, '/teach/box')
  await row(page, 'tiger.strength').first().focus()
  await page.keyboard.type('5 7 9')
  await numbersIn(other, 'tiger.strength').toBe('5 7 9')
  await row(other, 'warthog.strength').fill('2')
  await other.getByTestId('save-cards').click()
  await expect(page.getByTestId('box-status')).toHaveText('Saved and in use')
  await expect.poll(() => saved().cards).toMatchObject({ tiger: { strength: [5, 7, 9] }, warthog: { strength: [2] } })
  await other.close()
})

test('Match my box is left and resumed, and the store’s words are then shown and read', async ({ launch, home }) => {
  const [first, second, third] = OPTION_NAMES
  const before = await launch()
  await goTo(before.page, `/teach/box/${first}`)
  await before.page.locator(`[data-value="${OPTION_VALUES[first][1]}"]`).click()
  await asks(before.page, second)
  await before.page.getByTestId('does-not-say').press('Enter')
  await asks(before.page, third)
  await before.close()

  const { page } = await launch()
  await goTo(page, '/teach')
  await page.getByTestId('door-box').click()
  await asks(page, third)
  await page.getByRole('link', { name: 'Names' }).click()
  await page.locator('[data-name="bat en"]').fill('snake')
  await expect(page.locator('[data-name="bat en"]')).toHaveAccessibleDescription('“snake” already means the snake.')
  await page.locator('[data-name="tiger en"]').fill('lion')
  await page.getByTestId('box-next').click()
  await page.getByTestId('note-rule').selectOption('tiger.hunt')
  await page.getByTestId('add-note').click()
  await page.keyboard.type('<b>Ask Tiger</b>')
  await page.getByTestId('box-next').click()
  await expect(page.locator(`[data-ruling=${first}]`)).toContainText('This store’s rulebook')
  await expect(page.locator(`[data-ruling=${third}]`)).toContainText('not checked')
  await expect(page.getByTestId('box-summary')).toContainText('A name is typed but not in use')
  expect(settingsIn(home)).toMatchObject({ options: { [first]: OPTION_VALUES[first][1] } })
  expect(settingsIn(home).cardNames).toEqual({ tiger: { en: 'lion' } })
  await page.getByTestId('reprint').click()
  await expect(page.frameLocator('iframe').first().locator('body')).toContainText('<b>Ask Tiger</b>')

  await goTo(page, '/rules/tiger.hunt')
  await expect(page.getByTestId('house-note').first()).toHaveText('House note <b>Ask Tiger</b>')
  await expect(page.getByTestId('table').locator('[data-card="tiger 8"]').first()).toHaveAccessibleName(/lion 8/)
})

test('“our rulebook says otherwise” changes the verdict, and customers are not offered it', async ({ launch }) => {
  const { page } = await launch()
  async function dispute() {
    await goTo(page, '/referee')
    await page.getByTestId('dispute').click()
    await seatCount(page, 2).click()
    await tapper(page).cards('grass 3, grass 3, banana 2, nut 1, buffalo 7, buffalo 6, monkey 4, snake')
    await page.getByTestId('alternatives').waitFor()
  }
  await dispute()
  await page.locator('[data-otherwise=snakeAtPair]').first().click()
  await page.locator('[data-value=nobody]').click()
  await expect(page.getByTestId('rulings').getByText('This store’s rulebook')).toHaveCount(1)
  await expect(page.getByTestId('rulings')).toContainText('scares nobody')

  await lockKiosk(page, '2580')
  await page.getByTestId('attract').click()
  await dispute()
  await expect(page.getByTestId('rulings')).toContainText('This store’s rulebook')
  await expect(page.locator('[data-otherwise]')).toHaveCount(0)
})
