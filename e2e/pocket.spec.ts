import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import jsQR from 'jsqr'
import { PNG } from 'pngjs'
import { clippings, smallTargets } from './support/audit'
import { expect, test } from './support/fixtures'
import { PROJECT, startChromium } from './support/hosts'
import { byTouch } from './support/learner'
import { exportPocket, openPhone, PHONES, SHOP, SHOP_SWITCHES, staticHost } from './support/pocket'
import { visit } from './support/pocket-visit'
import { atRest, dropFile, goTo, settled, stopClock } from './support/window'

const STORE_FILE = join(PROJECT, 'src-main/formats/fixtures/store-version-1.json')

for (const [size, locale] of [
  ['small', 'en-GB'],
  ['large', 'zh-TW'],
]) {
  test(`a ${size} phone in ${locale} goes through a visit with the connection gone, and its game opens on the desktop @browser-only`, async ({
    chromium,
    home,
    launch,
  }) => {
    exportPocket(join(home, 'site/our café'))
    const host = await staticHost(join(home, 'site'))
    const { page, errors } = await openPhone(chromium, host.url('/our café/'), { viewport: PHONES[size], locale })
    await expect(page.locator('html')).toHaveAttribute('lang', locale === 'zh-TW' ? 'zh-TW' : 'en')
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    host.close()

    const findings = []
    await visit({
      tap: byTouch(page),
      see: (selector, words) => page.locator(selector, { hasText: words }).first().waitFor(),
      reload: () => page.reload(),
      async look(stop) {
        await atRest(page)
        if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `${size}-${stop}.png`) })
        for (const check of [clippings, smallTargets])
          findings.push(...(await check(page)).map((finding) => `${stop}: ${finding}`))
      },
    })
    expect([...findings, ...errors]).toEqual([])

    const text = await page.getByTestId('game-text').inputValue()
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId('save-file').tap()])
    const carried =
      size === 'small' ? ['game.txt', text] : [download.suggestedFilename(), readFileSync(await download.path())]
    await page.context().close()
    const desktop = await launch()
    await dropFile(desktop.page, ...carried)
    await settled(desktop.page)
    await expect(desktop.page.getByTestId('moves')).toContainText(/buffalo 7/i)
  })
}

test('on a shop’s plain http, it has the store’s box and script, and needs no more once loaded @browser-only', async ({
  home,
}) => {
  exportPocket(join(home, 'site'), '--cards', STORE_FILE.replace('version-1', 'version-2'))
  const host = await staticHost(join(home, 'site'))
  const chromium = await startChromium(SHOP_SWITCHES)
  const { page, errors } = await openPhone(chromium, host.url('/', SHOP))
  await page.getByTestId('teach-us').waitFor()
  host.close()
  expect(await page.evaluate(() => isSecureContext)).toBe(false)

  const { cards, script } = JSON.parse(readFileSync(STORE_FILE, 'utf8'))
  await page.getByTestId('teach-us').tap()
  await stopClock(page)
  await page.getByTestId('teach-auto').tap()
  await page.getByTestId('next').tap()
  await expect(page.getByTestId('subtitle')).toContainText(script.notes.goal.en.slice(0, 12))
  await page.clock.resume()
  await goTo(page, '/rules/card/elephant')
  await expect(page.getByTestId('card-page')).toContainText(String(Math.max(...cards.elephant.strength)))
  await goTo(page, '/rules/tiger.hunt')
  await expect(page.getByTestId('clause-page')).toContainText(/strongest ox or monkey[^]*Point at the prey/)
  await expect(page.getByRole('link', { name: 'Write a house note' })).toHaveCount(0)
  expect(errors).toEqual([])
  await chromium.close()
})

test('the switch shows a QR code that leads a phone to the edition, until it is off @browser-only', async ({
  chromium,
  launch,
}) => {
  const { page } = await launch()
  await goTo(page, '/teach')
  await page.getByTestId('door-phones').click()
  await expect(page.getByTestId('wifi-switch')).not.toBeChecked()
  await page.getByTestId('wifi-address').selectOption('127.0.0.1')
  await page.getByTestId('wifi-switch').click()
  const { data, width, height } = PNG.sync.read(await page.getByTestId('wifi-code').screenshot())
  const url = jsQR(new Uint8ClampedArray(data), width, height).data
  await expect(page.getByTestId('wifi-url')).toHaveText(url)

  const phone = await openPhone(chromium, url)
  await phone.page.getByTestId('teach-us').waitFor()
  await expect(page.getByTestId('wifi-visitors')).toHaveText('Opened on 1 device')
  await phone.page.context().close()
  await page.getByTestId('wifi-switch').click()
  await expect(page.getByTestId('wifi-code')).toHaveCount(0)
  await expect(fetch(url)).rejects.toThrow()
})

test('the button under Teach writes the edition in a folder of its own', async ({ launch, home }) => {
  const { page, electron } = await launch()
  await electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })
  }, home)
  await goTo(page, '/teach/phones')
  await page.getByTestId('save-pocket').click()
  const folder = join(home, 'jungle-brunch-pocket')
  await expect(page.getByTestId('pocket-folder')).toContainText(folder)
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain('jungle-brunch.js')
})
