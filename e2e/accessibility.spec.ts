import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { clippings, keyboardGaps, sentenceAway, seriousViolations, smallTargets, STYLE_RULES } from './support/audit'
import { expect, test } from './support/fixtures'
import { furnish, walkTour } from './support/tour'
import { atRest, openSample } from './support/window'

const butForStyles = (page) => seriousViolations(page, STYLE_RULES)

const LAPTOP = { width: 1280, height: 720 }
const PHONE = { width: 360, height: 640 }

// Between them, each theme and each size is seen in both languages. One walk takes every screen through a current Chromium.
const WALKS = [
  { language: 'en', theme: 'light', zoom: 1, checks: [seriousViolations, clippings, keyboardGaps] },
  { language: 'zh-TW', theme: 'dark', zoom: 1, tag: ' @browser-only', checks: [seriousViolations, clippings] },
  { language: 'en', theme: 'dark', zoom: 2, checks: [butForStyles, clippings, sentenceAway] },
  { language: 'zh-TW', theme: 'light', zoom: 2, checks: [butForStyles, clippings, sentenceAway] },
  { language: 'en', theme: 'light', zoom: 1, size: PHONE, checks: [clippings, sentenceAway, smallTargets] },
]

for (const { language, theme, zoom, size = LAPTOP, checks, tag = '' } of WALKS) {
  test(`every screen is accessible and whole: ${language}, ${theme}, ${size.width}×${size.height} at ${zoom * 100} %${tag}`, async ({
    launch,
    home,
  }) => {
    test.setTimeout(900_000)
    furnish(home, language)
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, theme, zoom }))
    const { page } = await launch({ language })
    // The kiosk would otherwise fill the whole display.
    await page.setViewportSize(size)
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    expect(await page.getByRole('banner').evaluate((bar) => bar.clientHeight / innerHeight)).toBeLessThan(0.25)

    const findings = []
    await walkTour(page, async (stop) => {
      await atRest(page)
      expect(await page.evaluate(() => innerHeight), stop).toBeLessThanOrEqual(size.height / zoom)
      for (const check of checks) findings.push(...(await check(page)).map((finding) => `${stop}: ${finding}`))
    })
    expect(findings).toEqual([])
  })
}

test('the checks find faults that are planted', async ({ launch }) => {
  const { page } = await launch()
  await page.locator('main').evaluate((main) => {
    const plant = (tag, textContent, cssText) =>
      (main.appendChild(Object.assign(document.createElement(tag), { textContent })).style.cssText = cssText)
    plant('p', 'faint', 'color: #eee; background: #fff')
    plant('p', 'overlong', 'width: 1rem; overflow: hidden')
    plant('p', 'mouse only', 'cursor: pointer')
    plant('button', 'ringless', 'outline: none')
    main.lastElementChild.scrollIntoView()
  })
  expect(await smallTargets(page)).toContainEqual(expect.stringContaining('ringless'))
  expect(await seriousViolations(page)).toEqual([expect.stringContaining('color-contrast')])
  expect(await clippings(page)).toEqual(['"overlong" is cut off'])
  expect(await keyboardGaps(page)).toEqual([
    expect.stringMatching(/never reaches.*mouse only/),
    expect.stringMatching(/no focus ring.*ringless/),
  ])

  await openSample(page, 0)
  expect(await sentenceAway(page)).toEqual([])
  await page.getByTestId('table').evaluate((table) => (table.parentElement.style.height = '100vh'))
  expect(await sentenceAway(page)).toHaveLength(1)
})
