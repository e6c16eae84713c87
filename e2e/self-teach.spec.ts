import { expect, test } from './support/fixtures'
import { byMouse, followSolution } from './support/learner'
import { choose, openAudience } from './support/store'
import { goTo, stopClock } from './support/window'

/** Stands in for the system's speech. Its utterances never end. */
const standInForSpeech = (page) =>
  page.evaluate(() => {
    const voices = [
      { name: 'Cloud', lang: 'en-US', localService: false, default: true },
      { name: 'Local', lang: 'en-GB', localService: true },
    ]
    window.heard = []
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text
    }
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      cancel: () => (window.speaking = undefined),
      speak(utterance) {
        if (!utterance.text) return
        window.heard.push(`${utterance.voice.name}: ${utterance.text}`)
        window.speaking = utterance
        utterance.onstart()
      },
    })
  })

test('one press starts a spoken teach, which customers hold, and which ends in the companion @browser', async ({
  launch,
}) => {
  const { page } = await launch()
  await standInForSpeech(page)
  await goTo(page, '/teach')
  await choose(page, 'players', 2)
  await stopClock(page)
  await page.getByTestId('teach-auto').click()
  const heard = () => page.evaluate(() => window.heard)
  await expect(page.getByTestId('subtitle')).toHaveText('Welcome to Jungle Brunch!')
  await expect.poll(heard).toContain('Local: Welcome to Jungle Brunch!')

  await page.getByTestId('ask-animal').click()
  await page.locator('[data-card-page=snake]').click()
  await expect(page.getByTestId('card-help')).toContainText('Snake')
  expect(await page.evaluate(() => window.speaking)).toBeUndefined()
  const before = await heard()
  await page.getByTestId('go-back').click()
  await expect.poll(async () => (await heard()).slice(0, before.length + 1)).toEqual([...before, before.at(-1)])

  const player = page.getByTestId('auto')
  while (await player.count()) {
    const part = await player.getAttribute('data-part')
    await page.keyboard.press('ArrowRight')
    await expect(page.locator(`[data-part="${part}"]`)).toHaveCount(0)
  }
  await expect(page.getByTestId('round')).toHaveText('Round 2 of 9')
  await expect(page.getByTestId('plants')).toContainText('3 or more')
})

test('with no voice it says so, and a second screen carries on while the staff do something else', async ({
  launch,
}) => {
  const running = await launch({ language: 'zh-TW' })
  const { page } = running
  await goTo(page, '/teach')
  const audience = await openAudience(running)
  await audience.evaluate(() => (speechSynthesis.getVoices = () => []))
  await page.getByTestId('teach-auto').click()
  await expect(audience.getByTestId('voiceless')).toBeVisible()
  await goTo(page, '/games')
  await audience.getByTestId('done').click()
  await expect(audience.getByTestId('auto')).toHaveAttribute('data-part', 'goal')
  await expect(audience.getByTestId('voiceless')).toHaveCount(0)
})

test('the companion follows the lead, reaches the referee in two taps, and keeps its score', async ({ launch }) => {
  const first = await launch()
  let { page } = first
  await goTo(page, '/companion')
  await choose(page, 'seat-count', 3)
  for (const colour of ['blue', 'red', 'green']) await page.locator(`button[data-colour=${colour}]`).click()
  await page.getByTestId('next-round').click()
  await page.locator('[data-forager=green]').click()
  await expect(page.getByTestId('ties')).toHaveText(/Green.*Blue.*Red/)
  await page.locator('[data-card-page=tiger]').click()
  await page.getByTestId('ask-referee').click()
  await page.getByTestId('dispute').waitFor()
  await page.getByTestId('to-companion').click()

  await page.locator('[data-tab=score]').click()
  for (const [seat, points] of ['３１', '12', '31'].entries())
    await page.getByTestId('points').locator('input').nth(seat).fill(points)
  await expect(page.getByTestId('winner')).toContainText('Level on points')
  for (const [nth, cards] of ['9', '10'].entries())
    await page.getByTestId('cards').locator('input').nth(nth).fill(cards)
  await expect(page.getByTestId('winner')).toContainText('Green wins on food cards')
  await first.close()
  ;({ page } = await launch())
  await goTo(page, '/companion')
  await expect(page.getByTestId('winner')).toContainText('Green wins on food cards')
})

test('a rehearsal hides the notes until asked, and the engine judges the answers', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/teach/rehearse')
  await page.getByTestId('rehearse-short').click()
  await page.getByTestId('show-notes').click()
  await expect(page.getByTestId('notes')).toContainText('Pick a colour')
  await page.getByTestId('next').click()
  await expect(page.getByTestId('notes')).toHaveCount(0)
  await page.getByTestId('stop').click()
  await expect(page.getByTestId('rehearsal-result')).toContainText('without the notes: 0 of 1')

  await page.getByTestId('finish').click()
  await page.getByTestId('rehearse-questions').click()
  await page.getByTestId('question').waitFor()
  await followSolution(page, byMouse(page))
  await page.getByTestId('tell-them').waitFor()
  await page.getByTestId('stop').click()
  await expect(page.getByTestId('rehearsal-result')).toContainText(/first try: \d of 1/)
})
