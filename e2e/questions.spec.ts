import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { EXPORT_FORMATS } from '../src-main/export/formats'
import { parseReplayFile } from '../src-main/formats/replay-file'
import { expect, test } from './support/fixtures'
import { baitGame, putGame } from './support/games'
import { goTo } from './support/window'

test('an author marks a decision, and a learner answers it by keyboard', async ({ launch, home }) => {
  putGame(home, 'bait.jbrunch', baitGame())
  const { page } = await launch()
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await goTo(page, '/watch/bait.jbrunch?at=6')
  await page.getByTestId('caption').waitFor()
  await press('q')
  await page.getByTestId('question-hint').fill('Mind the vulture')
  await press('Escape', 'q')
  await expect(page.getByTestId('question-hint')).toHaveValue('Mind the vulture')
  await page
    .getByTestId('right-answers')
    .getByRole('button', { name: /Buffalo 7 face up/ })
    .click()
  await page.getByTestId('other-answer').selectOption({ label: 'Monkey 5 face up, elephant 10 face down' })
  await page.getByTestId('add-answer').click()
  await page.getByTestId('either-way').click()
  await page.getByTestId('question-wrong').fill('That is the bait')
  await page.getByRole('button', { name: 'Save the question' }).click()
  await page.getByTestId('try-questions').click()

  await expect(page.getByTestId('question')).toHaveText('You are Green. What would you play?')
  await expect(page.locator('[data-zone=laid][data-card="elephant 7"]')).toHaveCount(0)
  await press('2', '4', 'Enter')
  await expect(page.getByTestId('feedback')).toContainText('That is the bait')
  await press('h')
  await expect(page.getByTestId('hint')).toHaveText('Mind the vulture')
  await press('1', '3', 'Enter')
  await expect(page.getByTestId('feedback')).toContainText('Right!')
  await press('n')
  await expect(page.getByTestId('exercise-done')).toContainText('1 of 1 right, 0 at the first try.')
  await goTo(page, '/learn')
  await expect(page.getByTestId('shared-lessons')).toContainText('1/1 right')
})

test('the web page asks its questions on a phone with no network @browser-only', async ({ chromium, home }) => {
  const lesson = parseReplayFile(readFileSync('src-main/formats/fixtures/version-1-questions.jbrunch', 'utf8'))
  const path = join(home, 'lesson.html')
  writeFileSync(path, EXPORT_FORMATS.html.make(lesson, { language: 'en' }).text)
  const page = await chromium.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true, offline: true })
  const faults: string[] = []
  page.on('console', (message) => faults.push(message.text()))
  page.on('pageerror', (error) => faults.push(error.message))
  await page.goto(pathToFileURL(path).href)
  await expect(page.locator('#round-1')).toBeHidden()

  const [play, meal] = await page.locator('.question').all()
  await expect(meal).toBeHidden()
  for (const [up, down, words] of [
    ['Tiger 8', 'Cub', /cub/],
    ['Buffalo 7', 'Warthog 1', /Look at the harvest card again/],
    ['Monkey 5', 'Elephant 10', /Right! Neither goes for the bait/],
  ] as const) {
    for (const name of [up, down]) await play.getByRole('button', { name }).tap()
    await expect(play.locator('.said p:visible')).toHaveText(words)
  }
  const key = await meal.getByRole('button', { name: 'Banana' }).getAttribute('data-key')
  await meal.locator(`.felt [data-key="${key}"]`).tap()
  await page.reload()
  await expect(page.locator('.tally')).toContainText('2 / 2')
  await page.getByText('The whole game').tap()
  await expect(page.locator('.stepper')).toBeVisible()
  expect([faults, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([[], 360])
  await page.close()
})
