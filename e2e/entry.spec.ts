import type { Page } from '@playwright/test'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { outcomeOf, walkLine } from '../src-main/replay/timeline'
import { legalAnswers } from '../src-main/engine'
import { readSheet } from '../src-main/replay/sheets/reading'
import { layOut } from '../src-main/replay/sheets/resolve'
import { mainLineOf, sheetOf } from '../src-main/replay/sheets/rounds'
import { totalValue } from '../src-shared/game/cards'
import { placesFrom } from '../src-shared/record/sheet'
import { expect, test } from './support/fixtures'
import { savedGames } from './support/games'
import { gainsAre, pickerCard, seatCount, sheetPlace, tapper, totalsAre } from './support/sheets'
import { doubleClick, goTo, settled, switchLanguage } from './support/window'

const FIRST = 'grass 3, grass 2, banana 2, nut 1, buffalo 7, monkey 2, elephant 8, tiger 4'

function savedGame(home: string) {
  const games = savedGames(home)
  expect(games).toHaveLength(1)
  return games[0]
}

async function start(page: Page, players = 2) {
  await goTo(page, '/enter')
  await seatCount(page, players).click()
  await page.getByTestId('start').click()
  await expect(page.getByTestId('picker')).toBeVisible()
  return tapper(page)
}

const roundIs = (page: Page, round: number) => expect(page.getByTestId('round')).toHaveText(`Round ${round}`)

// These players choose at random, so they depart from the usual choice far more often than people do.
const real = randomGame(4, 1, {}, (random) => (state) => random.pick(legalAnswers(state)))
const ROUNDS = mainLineOf(real).rounds.map((nodes, at, all) => {
  const sheet = sheetOf(nodes, 4)
  const { reading } = readSheet(real, layOut(real, all.slice(0, at).flat(), sheet), sheet)
  const animals = placesFrom(reading.leader, 4).map(({ seat, side }) => sheet.seats[seat][side] ?? '')
  return { reading, cards: [...sheet.plants, ...animals] }
})

/** Taps each choice of the round just finished that is not already the marked one. */
async function tapChoices(page: Page, hand: ReturnType<typeof tapper>, at: number) {
  await (at < 8 ? roundIs(page, at + 2) : expect(page.getByTestId('result')).toBeVisible())
  const { choices, result } = ROUNDS[at].reading
  for (const [index, { prompt, answers, chosen }] of choices.entries()) {
    const choice = page.getByTestId('choice').nth(index)
    await expect(choice).toHaveAccessibleName(prompt.en)
    const answer = choice.getByRole('button', { name: answers[chosen].words.en })
    if ((await answer.getAttribute('aria-pressed')) !== 'true') await hand.tap(answer)
    await expect(answer).toHaveAttribute('aria-pressed', 'true')
  }
  await gainsAre(page, result.food.map(totalValue))
}

test('in a four-player game every tap carries a card, and the last leads to the review', async ({ launch, home }) => {
  test.slow()
  const { page } = await launch()
  const hand = await start(page, 4)
  const choosing = tapper(page)
  for (const [at, { cards }] of ROUNDS.entries()) {
    await hand.cards(cards)
    await tapChoices(page, choosing, at)
  }
  console.log(`${hand.taps} taps for cards, ${choosing.taps} for choices`)
  expect(choosing.taps, 'some choices were tapped').toBeGreaterThan(0)
  await totalsAre(page, ROUNDS[8].reading.result.points)
  await expect(page.getByTestId('flagged')).toHaveCount(0)
  expect(outcomeOf(walkLine(savedGame(home)))).toEqual({ ...outcomeOf(walkLine(real)), rounds: 9 })
  await page.getByTestId('finish').click()
  await expect(page.getByTestId('review')).toBeVisible()
})

test('a four-player game is nine typed lines', async ({ launch, home }) => {
  test.slow()
  const { page } = await launch()
  const choosing = await start(page, 4)
  const short = (name: string) => (name === 'bat' ? name : name[0] + (/\d+/.exec(name)?.[0] ?? ''))
  const lines = ROUNDS.map(({ cards }) => cards.map(short).join(' '))
  for (const [at, line] of lines.entries()) {
    await page.getByTestId('type-card').fill(line)
    await page.keyboard.press('Enter')
    await tapChoices(page, choosing, at)
  }
  console.log(`${lines.join('').length + lines.length} keys, ${choosing.taps} taps for choices`)
  expect(outcomeOf(walkLine(savedGame(home)))).toEqual({ ...outcomeOf(walkLine(real)), rounds: 9 })
})

test('a round is one typed line in either language, and a wrong word loses nothing', async ({ launch }) => {
  const { page } = await launch()
  await start(page)
  const box = page.getByTestId('type-card')
  await expect(box).toBeFocused()
  await page.keyboard.type('g3 g2 b2 n1 b7 m2 e8 t4\n')
  await roundIs(page, 2)
  await gainsAre(page, [3, 2])

  await page.keyboard.type('n2 e8 cub e7 s\n')
  await expect(page.getByRole('alert')).toHaveText('Yellow has already played elephant 8')
  await expect(box).toHaveValue('n2 e8 cub e7 s')
  await box.fill('核果２／大象9、水牛2／象7 蝙蝠→黃方明牌')
  await page.keyboard.press('Enter')
  await roundIs(page, 3)
  await expect(page.getByRole('button', { name: 'Yellow’s elephant 9' })).toHaveAttribute('aria-pressed', 'true')

  await page.keyboard.press('Control+z')
  await roundIs(page, 2)
  await page.keyboard.type('n2 lion 4\n')
  await switchLanguage(page, 'zh-TW')
  await expect(page.getByRole('alert')).toHaveText('牌組裡沒有「lion 4」')
})

test('a slip is corrected from the viewer, and a later round is flagged, kept and undone', async ({ launch }) => {
  const { page } = await launch()
  const hand = await start(page)
  await hand.cards(FIRST)
  await roundIs(page, 2)
  await hand.cards('nut 2, elephant 9, buffalo 2, elephant 7, snake')
  await page.getByTestId('open-previous').click()
  await totalsAre(page, [5, 4])
  await page.getByTestId('watch').click()
  await settled(page)
  await page.getByTestId('edit-moves').click()
  await expect(page.getByTestId('round')).toHaveText('Round 2')

  await page.locator('[data-round="1"]').click()
  await sheetPlace(page, '1 up').click()
  await hand.cards('elephant 9')
  await page.locator('[data-round="2"]').getByTestId('flagged').click()
  await expect(page.getByTestId('flags')).toHaveText('Yellow has already played elephant 9')
  await expect(sheetPlace(page, '0 down')).toHaveAttribute('data-name', 'snake')

  await page.keyboard.press('Control+z')
  await expect(sheetPlace(page, '1 up')).toHaveAttribute('data-name', 'elephant 8')
  await expect(page.getByTestId('flagged')).toHaveCount(0)
})

test('a hand narrows the picker, and undo takes back one card at a time', async ({ launch }) => {
  const { page } = await launch()
  const hand = await start(page)
  await page.getByTestId('hands').check()
  await sheetPlace(page, '0 hand').click()
  await hand.cards('buffalo 7, cub, bat, snake, tiger 4, monkey 2')
  await expect(pickerCard(page, 'elephant 8')).toBeDisabled()
  await hand.cards('nut 1, cub')
  await expect(pickerCard(page, 'tiger 4')).toBeDisabled()

  await page.getByTestId('undo').click()
  await expect(pickerCard(page, 'tiger 4')).toBeEnabled()
  await expect(page.getByTestId('plants').locator('[data-name]')).toHaveCount(1)
  await page.getByTestId('undo').click()
  await expect(page.getByTestId('plants').locator('[data-name]')).toHaveCount(0)
})

test('one remembered round, played wrong and with a card we lack, and the final scores', async ({ launch, home }) => {
  const { page } = await launch()
  const hand = await start(page)
  await page.getByTestId('remembered-round').click()
  await page.getByTestId('gap-round').locator('[data-value="6"]').click()
  await page.getByTestId('confirm').click()
  await expect(page.getByTestId('round')).toHaveText('Round 6')
  await hand.cards('grass 3, banana 2, nut 1')
  await doubleClick(pickerCard(page, 'monkey 2'))
  await expect(sheetPlace(page, '0 up')).toHaveAttribute('data-name', 'monkey 2')
  await page.getByTestId('type-card').fill('b7 e8')
  await page.reload()
  await expect(sheetPlace(page, '0 up')).toHaveAttribute('data-name', 'monkey 2')
  await expect(page.getByTestId('type-card')).toHaveValue('b7 e8')
  await page.getByTestId('type-card').clear()

  await page.getByTestId('other-number').click()
  await page.locator('[data-family="buffalo"]').click()
  await page.getByRole('spinbutton', { name: 'Strength' }).fill('9')
  await page.getByTestId('use-card').click()
  await expect(sheetPlace(page, '0 down')).toHaveAttribute('data-name', 'buffalo 9')
  await hand.cards('elephant 8, tiger 4')
  await gainsAre(page, [3, 2])

  await page.getByTestId('differently').click()
  await page.locator('[data-food="banana 2"]').click()
  await page.locator('[data-food="monkey 2"]').click()
  await page.locator('[data-food="monkey 2"]').click()
  await page.getByTestId('confirm').click()
  await gainsAre(page, [5, 1])
  await expect(page.getByTestId('misplay')).toContainText('by the rules')
  await expect(page.getByTestId('misplay')).toContainText('The tiger hunts')

  await page.getByTestId('final-scores').click()
  await page.getByTestId('score').first().fill('21')
  await page.getByTestId('score').last().fill('30')
  await page.getByTestId('confirm').click()
  await expect(page.getByTestId('winners')).toContainText('Yellow')
  await expect(page.getByTestId('gap')).toHaveText(['Rounds 1–5 not recorded', 'Rounds 7–9 not recorded'])
  const saved = savedGame(home)
  expect(saved.nodes.map(({ kind }: { kind: string }) => kind).join(' ')).toBe('gap refill play play misplay result')
  expect(saved.cards.buffalo.strength).toContain(9)
})

test('pasted text shows its error at the line, and can then be carried on', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/enter')
  const text = '玩家：小明、小華\n第1回合\n植物：草3、香蕉2、核果1\n小明：老虎4、幼幼\n小華：大象8、蝙蝠'
  const box = page.getByTestId('game-text')
  await box.fill(text)
  await page
    .getByTestId('findings')
    .getByRole('button', { name: /^line 4:/ })
    .click()
  await expect(page.getByTestId('paste')).toBeDisabled()
  await page.keyboard.insertText('小明：水牛7、幼幼')
  await expect(box).toHaveValue(text.replace('老虎4', '水牛7'))
  await page.getByTestId('paste').click()
  await expect(page.getByTestId('round')).toHaveText('Round 2')
  await expect(page.locator('[data-round="1"]')).toContainText('5 · 1')
})

test('a round that could not start ends the game, with a warning if plants were left', async ({ launch }) => {
  const { page } = await launch()
  await (await start(page)).cards(FIRST)
  await roundIs(page, 2)
  await page.getByTestId('exhausted').click()
  await expect(page.getByTestId('winners')).toContainText('Red')
  await expect(page.getByTestId('flags')).toContainText('enough plants were left')
  await page.getByTestId('remove-round').click()
  await expect(page.getByTestId('winners')).toHaveCount(0)
})
