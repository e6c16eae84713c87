import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { answerAnyhow, drag, handCard, inPhase, playWith, skipAhead, startGame, tabTo } from './support/practice'
import { goTo, settled } from './support/window'

const WHOLE_GAME_MS = 400_000
/** Red holds elephant 8, buffalo 4, warthog 1, tiger 8, bat and cub. Yellow holds elephant 8 and buffalo 5. */
const KNOWN_DEAL = 7

const laid = (page: Page, seat: number, side: string) =>
  page.locator(`[data-zone=laid][data-seat="${seat}"][data-side=${side}]`)
const shownCards = (page: Page) =>
  page.locator('[data-zone]').evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')))
const coachedClauses = (page: Page) =>
  page
    .locator('[data-testid=coach] [data-clause]')
    .evaluateAll((clauses) => clauses.map(({ dataset }) => dataset.clause))
const isLaying = async (page: Page) => (await page.getByTestId('prompt').getAttribute('data-kind')) === 'play'

test('a first game in Chinese, by mouse, with the coach pausing once for each rule', async ({ launch, home }) => {
  test.setTimeout(WHOLE_GAME_MS)
  const { page } = await launch({ language: 'zh-TW' })
  await page.getByTestId('language').waitFor()
  await goTo(page, `/play?preset=first&seed=${KNOWN_DEAL}`)
  await expect(page.getByTestId('coach')).toContainText('牌堆與手牌')
  await page.getByTestId('speed').locator('[data-value="4"]').click()

  const explained: (string | undefined)[] = []
  const tips: string[] = []
  const choice = page.locator('[data-pickable]')
  await playWith(page, {
    playing: async () => undefined,
    async coach() {
      explained.push(...(await coachedClauses(page)))
      await page.getByTestId('got-it').click()
    },
    async asking() {
      explained.push(...(await coachedClauses(page)))
      tips.push(...(await page.getByTestId('tip').allInnerTexts()))
      const laying = await isLaying(page)
      await choice.first().click()
      if (!laying) return
      await choice.last().click()
      await page.getByTestId('confirm').click()
    },
  })

  await expect(page.getByTestId('ending')).toContainText(/你贏了|獲勝/)
  expect(explained).toEqual(expect.arrayContaining(['play.two-cards', 'feed.order', 'tiger.hunt', 'end.winner']))
  expect(explained).toEqual([...new Set(explained)])
  expect(tips).toEqual(['成對', '老虎', '蛇'].map((topic) => expect.stringContaining(topic)))
  expect(readdirSync(join(home, 'games'))).toHaveLength(1)

  await page.getByTestId('rematch').click()
  await inPhase(page, 'asking')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('第 1 回合')
  await expect(page.getByTestId('coach').or(page.getByTestId('tip'))).toBeHidden()
  await page.goBack()
  await page.getByTestId('to-review').click()
  await expect(page.getByTestId('review')).toBeVisible()
})

test('a game for three in English, by keyboard alone', async ({ launch }) => {
  test.setTimeout(WHOLE_GAME_MS)
  const { page } = await launch()
  const { keyboard } = page
  async function press(target: Parameters<typeof tabTo>[1]) {
    await tabTo(page, target)
    await keyboard.press('Enter')
  }
  await press(page.getByRole('link', { name: 'Play', exact: true }))
  await tabTo(page, page.getByLabel('Red’s name'))
  await keyboard.type('Ann <b>')
  await press(page.getByTestId('add-seat'))
  await press(page.getByTestId('start'))

  let plays = 0
  await playWith(page, {
    playing: () => keyboard.press('End'),
    coach: () => keyboard.press('Enter'),
    async asking() {
      if (!(await isLaying(page))) return keyboard.press('Enter')
      // Once on the table's own cards, and then by their numbers.
      if (plays++ === 0) for (let i = 0; i < 2; i++) await press(page.locator('[data-pickable]').first())
      else for (const key of '12x') await keyboard.press(key)
      await keyboard.press('Enter')
    },
  })

  await expect(page.getByTestId('ending').getByRole('row')).toHaveCount(4)
  await expect(page.getByTestId('ending')).toContainText('Ann <b>')
  await press(page.getByTestId('to-watch'))
  await expect(page.getByTestId('timeline')).toBeVisible()
})

test('two people share the screen, drag their cards, and are told why a choice is illegal', async ({ launch }) => {
  const { page } = await launch({ animated: true })
  const refusal = page.getByTestId('refusal')
  const facesInHand = page.locator('button[data-zone=hand]')
  await startGame(page, ['person', 'person'], KNOWN_DEAL)
  await skipAhead(page)
  await expect(page.getByTestId('cover')).toContainText('Pass the device to Red')
  await expect(facesInHand).toHaveCount(0)
  await page.getByTestId('uncover').click()
  await expect(facesInHand).toHaveCount(6)

  await handCard(page, 'tiger 8').click()
  await handCard(page, 'cub').click()
  await expect(refusal).toContainText('The cub cannot go out with a tiger')
  await expect(page.getByTestId('confirm')).toBeDisabled()
  await drag(page, handCard(page, 'bat'), page.locator('[data-zone=plant]').first())
  await drag(page, handCard(page, 'buffalo 4'), laid(page, 0, 'up'))
  await expect(page.getByTestId('prompt')).toContainText('buffalo 4 face up, bat face down')
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key)
  await page.keyboard.down('Enter')

  await page.getByTestId('cover').waitFor()
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await settled(page)
  await expect(page.getByTestId('cover')).toContainText('Yellow')
  await expect(facesInHand).toHaveCount(0)
  await page.getByTestId('uncover').click()
  await expect(facesInHand.and(page.locator('[data-seat="1"]'))).toHaveCount(6)
  await expect(page.locator('button[data-seat="0"]')).toHaveCount(1)
  await handCard(page, 'buffalo 5').click()
  await handCard(page, 'elephant 8').click()
  await page.getByTestId('confirm').click()

  await skipAhead(page)
  await expect(facesInHand).toHaveCount(0)
  await page.keyboard.press('u')
  await expect(page.getByRole('dialog')).toContainText('before the reveal')
  await page.keyboard.press('Enter')
  await drag(page, laid(page, 0, 'down'), laid(page, 1, 'up'))
  await skipAhead(page)
  await expect(page.getByTestId('prompt')).toContainText('What does Red’s buffalo 4 eat?')
  await page.locator('[data-zone=plant][data-card="banana 3"]').click()
  await expect(refusal).toContainText('A grass card is still on the table')
  await expect(page.getByTestId('prompt').getByTestId('quoted-rule')).toHaveAttribute('data-clause', 'buffalo.eat')
  await drag(page, page.locator('[data-zone=plant][data-card="grass 3"]'), laid(page, 0, 'up'))
  await expect(page.locator('[data-seat="0"][data-seat-points]')).toHaveAttribute('data-seat-points', '3')

  await page.keyboard.press('u')
  await page.locator('[data-zone=plant][data-card="banana 3"]').click()
  await page.keyboard.press('Enter')
  await expect(page.locator('[data-seat="0"][data-seat-points]')).toHaveAttribute('data-seat-points', '4')

  await goTo(page, '/games')
  await page.getByTestId('game').getByRole('button').first().click()
  await page.getByTestId('what-if').waitFor()
  await page.keyboard.press('w')
  await expect(page.getByRole('dialog')).toContainText('This game is not over')
  await page.keyboard.press('Escape')
  await expect(facesInHand).toHaveCount(0)
  await page.keyboard.press('w')
  await page.getByTestId('agree').click()
  await expect(page.getByTestId('prompt')).toBeVisible()
})

test('a hint can be followed, and the move taken back @browser', async ({ launch }) => {
  const { page } = await launch()
  await startGame(page, ['person', 'strong'], KNOWN_DEAL)
  await skipAhead(page)
  const before = await shownCards(page)
  await page.keyboard.press('h')
  await expect(page.locator('[data-badge=hint]')).toHaveCount(2)
  await page.getByTestId('follow-hint').click()
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('hint')).toBeHidden()
  await page.getByTestId('take-back').click()
  await inPhase(page, 'asking')
  await expect(page.getByTestId('take-back')).toBeDisabled()
  expect(await shownCards(page)).toEqual(before)
})

test('a game goes on where it was after the process is killed', async ({ launch }) => {
  const first = await launch()
  await startGame(first.page, ['person', 'random', 'random'], KNOWN_DEAL)
  await skipAhead(first.page)
  for (let answers = 0; answers < 4; answers++) await answerAnyhow(first.page)
  const before = await shownCards(first.page)
  const killed = first.electron?.process()
  if (!killed) throw new Error('only Electron can be killed')
  killed.kill('SIGKILL')
  await once(killed, 'exit')

  const { page } = await launch()
  await goTo(page, '/play')
  await page.getByTestId('unfinished').getByRole('link', { name: 'Continue' }).click()
  await inPhase(page, 'asking')
  await settled(page)
  expect(await shownCards(page)).toEqual(before)
})

test('an unfinished game is watched from the person’s seat, and goes on from wherever it is listed', async ({
  launch,
}) => {
  const { page } = await launch()
  await page.getByTestId('language').waitFor()
  await startGame(page, ['person', 'random'], KNOWN_DEAL)
  await skipAhead(page)
  await goTo(page, '/games')
  await expect(page.getByTestId('game').getByTestId('continue-game')).toBeVisible()
  await page.getByTestId('game').getByRole('button').first().click()
  await page.getByTestId('caption').waitFor()
  await page.keyboard.press('End')
  await expect(handCard(page, 'tiger 8')).toHaveCount(1)
  await expect(handCard(page, 'buffalo 5')).toHaveCount(0)
  await page.keyboard.press('h')
  await page.getByTestId('agree').click()
  await expect(handCard(page, 'buffalo 5')).toHaveCount(1)
  await page.getByTestId('continue-game').click()
  await page.getByTestId('practice').waitFor()
  await goTo(page, '/')
  await page.getByTestId('recent').getByText('Continue').click()
  await expect(page.getByTestId('practice')).toBeVisible()
})
