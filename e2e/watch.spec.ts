import { cardWords } from '@shared/words/names'
import { narrate } from '@shared/words/narration'
import { RULEBOOK } from '@shared/words/rulebook'
import { roundSpans } from '@shared/game/timeline'
import { playSample, SAMPLES } from '../src-main/app/samples'
import { timelineOf } from '../src-main/replay/timeline'
import { expect, test } from './support/fixtures'
import { atMoment, goTo, litClause, momentIndex, openSample, switchLanguage } from './support/window'

function sample(nth) {
  const record = playSample(SAMPLES[nth])
  return { id: SAMPLES[nth].id, players: record.players, moments: timelineOf(record, 'all').moments }
}

const shown = (page) =>
  page.evaluate(() => ({
    caption: document.querySelector('[data-testid="caption"]').textContent.trim(),
    clause: document.querySelector('[data-lit="main"]').dataset.clause,
  }))

test('a whole game, forwards and backwards, with the deciding clause lit and the move in view @browser', async ({
  launch,
}) => {
  const { page } = await launch()
  const { players, moments } = sample(1)
  await openSample(page, 1)
  const expected = ({ step }) => ({ caption: narrate(step, players).en, clause: step.rules[0] })
  for (const [key, line] of [
    ['ArrowRight', moments],
    ['ArrowLeft', [...moments].reverse()],
  ]) {
    for (const moment of line) {
      expect(await shown(page)).toEqual(expected(moment))
      await page.keyboard.press(key)
    }
    await expect(page.getByTestId('move').nth(key === 'ArrowRight' ? -1 : 0)).toHaveAttribute('aria-current')
    await expect(page.getByTestId('moves').locator('[aria-current]')).toBeInViewport()
  }
  await atMoment(page, 0)
})

test('the timeline jumps by round, click and drag, and autoplay runs until it is stopped', async ({ launch }) => {
  const { page } = await launch()
  const { moments } = sample(2)
  const rounds = roundSpans(moments)
  await openSample(page, 2)
  await page.keyboard.press('PageDown')
  await page.getByTestId('transport-next-round').click()
  await atMoment(page, rounds[2].first)
  await page.keyboard.press('PageUp')
  await atMoment(page, rounds[1].first)

  const box = await page.getByTestId('timeline').boundingBox()
  const over = (index) => [box.x + ((index + 0.5) / moments.length) * box.width, box.y + box.height / 2]
  await page.mouse.click(...over(60))
  await atMoment(page, 60)
  await page.mouse.down()
  await page.mouse.move(box.x + box.width + 200, 10, { steps: 5 })
  await page.mouse.up()
  await atMoment(page, moments.length - 1)
  const points = await page
    .locator('[data-seat-points]')
    .evaluateAll((all) => all.map((one) => Number(one.dataset.seatPoints)))
  expect(points).toEqual(moments.at(-1).frame.seats.map((seat) => seat.points))

  await page.keyboard.press('Home')
  await page.clock.install()
  await page.getByTestId('speed').locator('[data-value="4"]').click()
  await page.keyboard.press('Space')
  await expect.poll(() => momentIndex(page)).toBeGreaterThan(2)
  await page.keyboard.press('Space')
  const stoppedAt = await momentIndex(page)
  await page.clock.fastForward('01:00')
  await atMoment(page, stoppedAt)
})

test('a clause leads to its next use, a card tells its story, and one seat’s view shows that hand alone', async ({
  launch,
}) => {
  const { page } = await launch()
  const { id, players, moments } = sample(3)
  await openSample(page, 3)
  const uses = [...moments.keys()].filter((at) => moments[at].step.rules.includes('tiger.hunt'))
  for (const at of uses.slice(0, 2)) {
    await page.getByTestId('lit-rule').click()
    const clause = page.getByTestId('rules').locator('[data-clause="tiger.hunt"]')
    await expect(clause.getByTestId('ruling').first()).toContainText('Our ruling')
    await clause.locator('h4 button').click()
    await atMoment(page, at)
  }

  const hungry = moments.findIndex(({ step }) => step.kind === 'hungry' && !step.adult)
  const { step, frame } = moments[hungry]
  const reveal = moments.findIndex((moment) => moment.step.kind === 'reveal' && moment.frame.round === frame.round)
  await goTo(page, `/watch/${id}?at=${reveal}`)
  await atMoment(page, reveal)
  await page.locator(`[data-zone="laid"][data-key="${step.actor.card.key}"]`).click()
  await page.getByTestId('story').getByText(narrate(step, players).en).click()
  await atMoment(page, hungry)
  await page.keyboard.press('Escape')
  await expect(litClause(page)).toBeVisible()

  const at = moments.findIndex(({ step }) => step.kind === 'play')
  await goTo(page, `/watch/${id}?at=${at}`)
  await atMoment(page, at)
  const hidden = [...moments[at].frame.seats[0].hand, moments[at].frame.seats[0].down.card].map(
    (card) => `"${card.key}"`,
  )
  const leaked = async () => {
    const html = await page.content()
    return hidden.filter((key) => html.includes(key))
  }
  expect(await leaked()).toEqual(hidden)
  await page.getByTestId('hands').locator('[data-value="1"]').click()
  await expect.poll(leaked).toEqual([])
  await expect(page.locator('[data-zone="hand"][data-seat="1"][data-card]')).toHaveCount(6)
  await atMoment(page, at)

  // The list tells a seat of a card only once the table has, and is gone through by keyboard.
  const [up, down] = ['up', 'down'].map((side) => cardWords(moments[at].frame.seats[0][side].card).en)
  const move = page.locator(`[data-testid=move][data-at="${at}"]`)
  await expect(move).toHaveText(RegExp(`${up}\\s*a hidden card$`))
  await page.keyboard.press('ArrowLeft')
  await expect(move).not.toContainText(up)
  await page.getByTestId('hands').getByRole('button').last().focus()
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await atMoment(page, at)
  await page.keyboard.press('PageDown')
  await expect(move).toContainText(down)
})

test('the language follows the system, switches in place, and is remembered @browser', async ({ launch }) => {
  const { page, close } = await launch({ language: 'zh-TW' })
  const { players, moments } = sample(0)
  await expect(page.locator('footer')).toContainText('I Play 複合式創意專賣店')
  await openSample(page, 0)
  await page.keyboard.press('ArrowRight')
  const { step } = moments[1]
  for (const language of ['zh-TW', 'en']) {
    await expect(page.locator('html')).toHaveAttribute('lang', language)
    await expect(page.getByTestId('caption')).toHaveText(narrate(step, players)[language])
    await expect(litClause(page)).toContainText(RULEBOOK[step.rules[0]].text[language])
    await switchLanguage(page, 'en')
  }
  await page.getByTestId('game-title').click()
  await expect(page.getByTestId('stand-ins')).toContainText('stand-ins')
  await close()
  await expect((await launch({ language: 'zh-TW' })).page.locator('html')).toHaveAttribute('lang', 'en')
})
