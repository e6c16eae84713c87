import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { byKeyboard, byTouch, testId } from './support/learner'
import { takePath } from './support/path'
import { exportPocket, openPhone, PHONES, staticHost } from './support/pocket'
import { goTo } from './support/window'

test('the home screen leads through the prepared game to a first game, by keyboard', async ({ launch, home }) => {
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, speed: 4 }))
  const { page } = await launch()
  const press = byKeyboard(page)
  await press(testId('start-learning'))
  await takePath(page, press)
  await press(testId('next'))
  await expect(page).toHaveURL(/#\/play\/./)
  await expect(page.getByTestId('coach-switch')).toBeChecked()
  await goTo(page, '/learn')
  await expect(page.getByTestId('path')).toHaveAttribute('data-done', 'true')
})

test('on a small phone the path needs no scrolling, and keeps its place @browser-only', async ({ home, chromium }) => {
  exportPocket(home)
  const host = await staticHost(home)
  const { page, errors } = await openPhone(chromium, host.url(), { locale: 'en' })
  await page.clock.install()
  const tap = byTouch(page)
  await tap('a[href="#/learn/path"]')
  await takePath(page, tap, {
    hurry: () => page.clock.fastForward(2000),
    async visit(stop) {
      if (stop === 'ties-2') await page.reload()
      const words = await page.locator(['tell', 'question', 'moral'].map(testId).join()).boundingBox()
      const wayOn = page.getByTestId('next')
      const floor = (await wayOn.count()) ? (await wayOn.boundingBox()).y : PHONES.small.height
      expect(words.y + words.height, stop).toBeLessThanOrEqual(floor)
    },
  })
  await tap(testId('next'))
  await expect(page).toHaveURL(/#\/companion/)
  await goTo(page, '/learn')
  await expect(page.getByTestId('path')).toHaveAttribute('data-done', 'true')
  const links = await page.locator('main a').evaluateAll((all) => all.map((link) => link.getAttribute('href')))
  expect(links.filter((href) => !/^#\/(learn|drill|rules)\b/.test(href))).toEqual([])
  expect(errors).toEqual([])
  await page.context().close()
  host.close()
})
