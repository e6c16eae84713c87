import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { choose, openAudience } from './support/store'
import { goTo } from './support/window'

const slide = (page: Page) => page.getByTestId('slide')
const atSlide = (page: Page, at: number) => expect(slide(page)).toHaveAttribute('data-at', String(at))
const headline = (page: Page) => page.getByRole('heading', { level: 1 })

for (const [players, vulture, refill] of [
  [2, 'duel-vulture', '3'],
  [5, 'scavenge', '7'],
] as const) {
  test(`the five-minute teach for ${players} runs across two windows${players === 2 ? ' @browser' : ''}`, async ({
    launch,
  }) => {
    const running = await launch()
    const { page: staff } = running
    await goTo(staff, '/teach')
    await choose(staff, 'players', players)
    await choose(staff, 'customer-languages', 'zh-TW')
    const audience = await openAudience(running)
    await staff.getByTestId('teach-full').click()

    await expect(headline(audience)).toHaveText('先擺成這樣')
    await expect(staff.getByTestId('say')).toContainText('Pick a colour')
    await expect(staff.getByTestId('mistake')).toContainText('Counting harvest cards')
    await expect(staff.getByTestId('coming')).toContainText('Eat the most points')
    await expect(staff.getByTestId('clock')).toContainText('/ 5:00')

    // A clicker, a key and a finger, in whichever window is at hand.
    const presses = [
      () => audience.keyboard.press('PageDown'),
      () => staff.keyboard.press('Space'),
      () => headline(audience).click(),
      () => staff.getByTestId('next').click(),
    ]
    const scenes: string[] = []
    for (let at = 0; ; at++) {
      await Promise.all([atSlide(staff, at), atSlide(audience, at)])
      const scene = await slide(audience).getAttribute('data-scene')
      if (!scene) break
      scenes.push(scene)
      if (scene === 'question') {
        await expect(audience.locator('[data-zone=laid]')).toHaveCount(players * 2)
        await expect(staff.getByTestId('answer')).toContainText('Yellow’s monkey 3 eats banana 4')
        await expect(audience.getByTestId('answer')).toHaveCount(0)
      }
      if (scene === vulture) await expect(audience.locator('[data-zone=food][data-seat="0"]')).toHaveCount(1)
      await presses[at % presses.length]()
    }
    expect([...new Set(scenes)].join(' ')).toBe(
      `setup goal play feed diets next-round tiger late-tiger pair bat snake cub warthog vulture ${vulture} question ending`,
    )

    await expect(audience.getByTestId('refill')).toContainText(refill)
    await audience.locator('[data-species=snake]').click()
    await expect(audience.getByTestId('caption')).toContainText('嚇跑了')
    await audience.setViewportSize({ width: 1920, height: 1080 })
    const sentence = audience.getByTestId('caption').locator('[lang]')
    expect(await sentence.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(40)
    await expect(audience.getByTestId('lit-rule')).toBeInViewport({ ratio: 1 })
    await expect(audience.getByTestId('table-screen')).toBeVisible({ timeout: 40_000 })
  })
}

test('an aside comes back to the same place, and customers can read both languages', async ({ launch }) => {
  const running = await launch({ language: 'zh-TW' })
  const { page: staff } = running
  await goTo(staff, '/teach')
  await staff.getByTestId('teach-full').click()
  const audience = await openAudience(running)
  await staff.getByTestId('outline').selectOption({ index: 4 })
  await choose(staff, 'customer-languages', 'zh-TW+en')
  await expect(headline(audience)).toHaveText('數字最大的先吃The biggest number eats first')

  await staff.getByTestId('show-rule').click()
  await staff.locator('[data-clause="tie.pair"]').click()
  await expect(headline(audience)).toContainText('A pair in a tie')
  await expect(staff.getByTestId('say')).toContainText('同種的話成對的先吃')
  await audience.keyboard.press('PageDown')
  await expect(headline(audience)).toContainText('數字最大的先吃')
  await atSlide(staff, 4)
})

test('the customers’ window fills a second display, and the teach survives its unplugging', async ({ launch }) => {
  const running = await launch()
  const { page: staff, electron } = running
  await electron?.evaluate(({ screen }) => {
    const own = screen.getPrimaryDisplay()
    screen.getAllDisplays = () => [own, { ...own, id: -7, bounds: { x: 300, y: 200, width: 1024, height: 768 } }]
  })
  await goTo(staff, '/teach')
  await staff.getByTestId('teach-short').click()
  const audience = await openAudience(running)
  const window = await electron?.browserWindow(audience)
  expect(await window?.evaluate((shown) => shown.isFullScreen())).toBe(true)
  await atSlide(audience, 0)
  await audience.keyboard.press('ArrowRight')
  await atSlide(staff, 1)

  await electron?.evaluate(({ screen }) => screen.emit('display-removed', {}, screen.getAllDisplays()[1]))
  await expect(staff.getByTestId('toast')).toContainText('The teach goes on here')
  expect(audience.isClosed()).toBe(true)
  await staff.keyboard.press('ArrowRight')
  await atSlide(await openAudience(running), 2)
})

test('on one screen, the short teach leads into a guided round with the staff’s own script @browser', async ({
  launch,
}) => {
  const { page } = await launch()
  await goTo(page, '/teach/script')
  await page.locator('[data-scene=goal]').getByRole('checkbox').uncheck()
  await expect(page.getByTestId('times')).toContainText('Short teach 1:45')
  await page.locator('[data-scene=setup]').getByRole('textbox').fill('')
  await page.keyboard.type('Welcome <b>in</b>!')
  await page.getByTestId('tab-teach').click()
  await page.getByTestId('teach-short').click()

  await atSlide(page, 0)
  await expect(page.getByTestId('notes')).toHaveCount(0)
  await page.keyboard.press('n')
  await expect(page.getByTestId('say')).toHaveText('Welcome <b>in</b>!')
  const scenes = new Set<string | null>()
  for (let at = 1; await page.getByTestId('next').isEnabled(); at++) {
    scenes.add(await slide(page).getAttribute('data-scene'))
    await page.keyboard.press('ArrowRight')
    await atSlide(page, at)
  }
  expect([...scenes].join(' ')).toMatch(/^setup play feed tiger cast first-hands .* first-cleanup$/)
  await expect(page.getByTestId('table-screen')).toBeVisible()
  await page.getByTestId('to-referee').click()
  await expect(page.getByTestId('dispute')).toBeVisible()
})
