import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test } from './support/fixtures'
import { PROJECT } from './support/hosts'
import { choose, pagesOf, pickFile, savedBy } from './support/store'
import { goTo } from './support/window'

const STORE_FILE = readFileSync(join(PROJECT, 'src-main/formats/fixtures/store-version-2.json'))

test('every sheet fits its A4 pages in either language, house rules and all', async ({ launch, home }) => {
  const running = await launch()
  const { page } = running
  await goTo(page, '/teach')
  await pickFile(page, 'import-store', 'store.json', STORE_FILE)
  await page.getByTestId('adopt-store').click()
  await page.getByTestId('door-paper').click()
  await page.getByTestId('web-address').fill('cafe.example/brunch')
  for (const language of ['en', 'zh-TW']) {
    await choose(page, 'paper-language', language)
    expect(pagesOf(await savedBy(running, home, 'save-table-card'))).toEqual(['210×297'])
    const aid = await savedBy(running, home, 'save-player-aid')
    expect(pagesOf(aid)).toEqual(['210×297'])
    expect(aid.toString('latin1')).toContain('NotoSansTC')
    expect(pagesOf(await savedBy(running, home, 'save-crib-sheet'))).toEqual(['210×297', '210×297'])
    expect(pagesOf(await savedBy(running, home, 'save-score-sheet'))).toEqual(['297×210'])
  }
})

test('the phone picture is its preview, Chinese glyphs and all @browser', async ({ launch, home }) => {
  const running = await launch({ language: 'zh-TW' })
  const { page } = running
  await goTo(page, '/teach/paper')
  const picture = PNG.sync.read(await savedBy(running, home, 'save-phone-aid'))
  expect([picture.width, picture.height]).toEqual([1080, 2160])

  // The preview at its full size, as far as the window reaches.
  const preview = page.getByTitle('手機版提示卡')
  await preview.evaluate((frame) => {
    frame.closest('div')?.setAttribute('style', 'contain: none')
    frame.setAttribute('style', 'position: fixed; top: 0; left: 0; z-index: 999')
  })
  const shown = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 1080, height: 700 } }))
  const darkIn = ({ data }: PNG) =>
    data.subarray(0, shown.data.length).filter((red, at) => at % 4 === 0 && red < 80).length
  expect(darkIn(picture) / darkIn(shown)).toBeCloseTo(1, 1)
})

test('a browser prints a sheet by its own dialog @browser-only', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/teach/paper')
  await page.getByTestId('save-score-sheet').click()
  await expect(page.frameLocator('#printing').locator('tbody tr')).toHaveCount(9)
})
