import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { doubtAnswer, gainsAre, pickerCard, seatCount, sheetPlace, tapper, totalsAre } from './support/sheets'
import { lockKiosk } from './support/store'
import { doubleClick, goTo, settled, switchLanguage } from './support/window'

test('a common question is two taps from home, and a five-player dispute goes in by finger alone', async ({
  launch,
}) => {
  const { page } = await launch()
  await page.getByRole('navigation').getByRole('link', { name: 'Referee' }).first().click()
  await page.getByRole('button', { name: 'Whom does the tiger eat?' }).click()
  await expect(page.getByTestId('answer')).toContainText('strongest buffalo or monkey')
  await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'hunt', { timeout: 20_000 })

  await page.getByTestId('questions').click()
  const finger = tapper(page, { fingerSized: true })
  const plants = 'grass 3, grass 2, grass 4, banana 2, banana 4, nut 4 harvest, nut 1'
  const animals = 'buffalo 7, cub, elephant 8, bat, monkey 4, monkey 5, tiger 6, vulture, warthog 1, monkey 3'
  await finger.tap(page.getByTestId('dispute'))
  await finger.tap(seatCount(page, 5))
  await finger.cards(`${plants}, ${animals}`)
  await expect(page.getByTestId('doubt')).toContainText('Where does Yellow’s bat land?')
  await expect(page.getByTestId('gain')).toHaveCount(0)
  await expect(page.getByTestId('save')).toBeDisabled()
  await finger.tap(doubtAnswer(page, 'Red’s buffalo 7'))
  await finger.tap(page.getByTestId('all-usual'))
  await gainsAre(page, [0, 4, 4, 4, 9])
  await expect(page.getByTestId('card-verdict')).toHaveText(
    'Red’s buffalo 7, weakened to 5 by Yellow’s bat, gets nothing: Blue’s tiger 6 goes first and eats it.',
  )
  await expect(page.getByTestId('rulings')).toContainText('The bat weakens')
  expect(finger.taps).toBe(17 + 4)

  await finger.tap(page.getByTestId('replay'))
  await finger.tap(page.getByTestId('transport-end'))
  await expect(page.getByTestId('lit-rule')).toHaveAttribute('data-clause', 'vulture.scavenge')
  await settled(page)

  await finger.tap(page.getByTestId('change-cards'))
  await finger.tap(sheetPlace(page, '3 up'))
  await finger.cards('tiger 4')
  await expect(page.getByTestId('doubt')).toContainText('What does Red’s buffalo 7 (now 5) eat?')
})

test('“why did my buffalo get nothing?” takes 8 taps, and leaves the scored table alone', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/referee')
  await page.getByTestId('dispute').click()
  await tapper(page).cards('nut 1')
  await page.getByTestId('questions').click()
  await goTo(page, '/')
  await page.getByRole('navigation').getByRole('link', { name: 'Referee' }).first().click()

  const finger = tapper(page, { fingerSized: true })
  await finger.tap(page.getByTestId('ask'))
  await finger.cards('buffalo 7, buffalo 6, bat, grass 3')
  await finger.tap(page.getByTestId('show'))
  await expect(page.getByTestId('card-verdict')).toHaveCount(0)
  await finger.tap(doubtAnswer(page, 'A’s buffalo 7'))
  const sentence = page.getByTestId('card-verdict')
  await expect(sentence).toHaveText(
    'A’s buffalo 7, weakened to 5 by C’s bat, gets nothing: B’s buffalo 6 goes first and leaves no grass or banana.',
  )
  expect(1 + finger.taps, 'with the tap on the tab').toBeLessThanOrEqual(8)
  await expect(page.getByTestId('lit-rule')).toHaveAttribute('data-clause', 'feed.order')
  await expect(page.getByTestId('card-points')).toHaveText('0 points')
  expect(await sentence.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(36)

  await finger.tap(page.locator('[data-verdict="1 up"]'))
  await expect(page.getByTestId('card-points')).toHaveText('+3 points')
  await switchLanguage(page, 'zh-TW')
  await expect(sentence).toHaveText('B的水牛6吃到草3。')
  await switchLanguage(page, 'en')

  await finger.tap(page.getByTestId('clear-table'))
  await finger.cards('monkey 4, cub, monkey 4, banana 3')
  await finger.tap(page.getByTestId('show'))
  await finger.tap(doubtAnswer(page, 'B'))
  await expect(sentence).toContainText('A’s monkey 4 gets nothing')
  await expect(page.getByTestId('lit-rule')).toHaveAttribute('data-clause', 'tie.seat')

  await page.getByTestId('questions').click()
  await page.getByRole('button', { name: 'Back to our table' }).click()
  await expect(page.getByTestId('plants').locator('[data-name]')).toHaveAttribute('data-name', 'nut 1')
})

test('some cards alone get a warning, and an option that matters is named', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/referee')
  const finger = tapper(page, { fingerSized: true })
  await finger.tap(page.getByTestId('dispute'))
  await finger.cards('grass 3, nut 1, elephant 9, elephant 8')
  await expect(page.getByTestId('alternatives')).toHaveText('No rule option would change it.')
  await finger.tap(sheetPlace(page, '2 up'))
  await finger.cards('snake, buffalo 2')
  await gainsAre(page, [1, 0, 0, 0])
  await expect(page.getByTestId('partial')).toBeVisible()
  await expect(page.getByTestId('rulings')).toContainText('Our ruling')
  await expect(page.getByTestId('alternatives')).toContainText('Green gets grass 3.')
  await finger.tap(page.getByTestId('show'))
  await expect(page.getByTestId('card-verdict')).toContainText('Green’s buffalo 2 gets nothing')
  await expect(page.getByTestId('next-round')).toHaveCount(0)
})

test('it keeps score across rounds and screens, takes a card we lack, and reviews the game in one press', async ({
  launch,
}) => {
  const { page } = await launch()
  await goTo(page, '/referee')
  const finger = tapper(page, { fingerSized: true })
  await finger.tap(page.getByTestId('dispute'))
  await finger.tap(seatCount(page, 2))
  await finger.cards('grass 3, grass 2, banana 2, nut 1, buffalo 7, monkey 2, elephant 8, tiger 4')
  await finger.tap(doubtAnswer(page, 'grass 3'))
  await finger.tap(page.getByTestId('next-round'))
  await expect(page.getByTestId('leads')).toHaveAttribute('data-seat', '1')
  await expect(page.getByTestId('leftover').locator('[data-name]')).toHaveCount(2)

  await goTo(page, '/')
  await expect(page.getByTestId('sheet')).toHaveCount(0)
  await goTo(page, '/referee')
  await finger.tap(page.getByTestId('other-number'))
  await finger.tap(page.locator('[data-family="nut normal"]'))
  await finger.tap(page.getByRole('button', { name: 'One more' }))
  await finger.tap(page.getByTestId('use-card'))
  await finger.cards('elephant 9, buffalo 2, elephant 7, snake')
  await totalsAre(page, [7, 4])

  await finger.tap(page.getByTestId('to-review'))
  await expect(page.getByTestId('review')).toHaveAttribute('data-complete', 'true', { timeout: 60_000 })
  await goTo(page, '/referee')
  await finger.tap(page.getByTestId('saved'))
  await page.getByTestId('edit-moves').click()
  await expect(page.locator('[data-round="2"]')).toContainText('7 · 4')
})

test('in the kiosk it keeps score but offers no saving, and the next group finds an empty table', async ({
  launch,
}) => {
  const { page } = await launch()
  await lockKiosk(page, '2580')
  const finger = tapper(page, { fingerSized: true })
  async function walkUp() {
    for (const id of ['attract', 'door-referee', 'dispute']) await finger.tap(page.getByTestId(id))
  }
  await walkUp()
  await finger.tap(seatCount(page, 2))
  await finger.cards('grass 3, grass 2, banana 2, nut 1, buffalo 7, monkey 2, elephant 8, tiger 4')
  await finger.tap(doubtAnswer(page, 'grass 3'))
  await finger.tap(page.getByTestId('next-round'))
  await totalsAre(page, [3, 2])
  await expect(page.getByTestId('save')).toHaveCount(0)

  await page.clock.install()
  await goTo(page, '/rules')
  await expect(page.getByTestId('sheet')).toHaveCount(0)
  await page.clock.fastForward('20:00')
  await finger.tap(page.getByTestId('kiosk-reset'))
  await page.getByRole('button', { name: 'Cancel' }).click()
  await goTo(page, '/referee')
  await totalsAre(page, [3, 2])

  await finger.tap(page.getByTestId('kiosk-reset'))
  await page.getByRole('button', { name: 'Erase it and start afresh' }).click()
  await walkUp()
  await expect(page.getByTestId('sheet').locator('[data-place]')).toHaveCount(8)
  await expect(page.getByTestId('sheet').locator('[data-name]')).toHaveCount(0)
})

test('a table outlasts other seats, another box and quitting, and a second dispute is a second game', async ({
  launch,
  home,
}) => {
  const first = await launch()
  await goTo(first.page, '/referee')
  await first.page.getByTestId('dispute').click()
  await doubleClick(pickerCard(first.page, 'grass 3'))
  await tapper(first.page).cards('grass 2, grass 2, buffalo 7, monkey 2')
  await doubleClick(pickerCard(first.page, 'elephant 8'))
  await tapper(first.page).cards('tiger 4, snake')
  await expect(first.page.getByTestId('plants').locator('[data-name]')).toHaveCount(3)
  await seatCount(first.page, 2).click()
  await doubtAnswer(first.page, 'grass 3').click()
  await expect(first.page.getByTestId('next-round')).toBeVisible()
  await seatCount(first.page, 4).click()
  await expect(sheetPlace(first.page, '2 up')).toHaveAttribute('data-name', 'snake')
  await goTo(first.page, '/teach/box')
  await first.page.locator('[data-row="grass.normal"]').first().fill('1x12')
  await first.page.getByTestId('save-cards').click()
  await first.page.getByTestId('box-question').waitFor()
  await first.close()

  const { page } = await launch()
  await goTo(page, '/referee')
  await page.getByRole('button', { name: 'Back to our table' }).click()
  await expect(page.getByTestId('toast')).toContainText('keeps the numbers')
  await expect(sheetPlace(page, '2 up')).toHaveAttribute('data-name', 'snake')
  await seatCount(page, 2).click()
  await page.getByTestId('save').click()
  await expect(page.getByTestId('saved')).toBeVisible()
  await page.getByTestId('change-cards').click()
  await sheetPlace(page, '1 up').click()
  await pickerCard(page, 'elephant 9').click()
  await page.getByTestId('save').click()
  await page.getByRole('button', { name: 'Save as a new game' }).click()
  await expect(page.getByTestId('saved')).toBeVisible()
  expect(readdirSync(join(home, 'games')).filter((name) => name.endsWith('.jbrunch'))).toHaveLength(2)

  await page.getByTestId('clear-table').click()
  await expect(pickerCard(page, 'grass 1')).toBeEnabled()
})
