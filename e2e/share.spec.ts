import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { FRIDAY } from '../src-main/formats/testing/games'
import { expect, test } from './support/fixtures'
import { PROJECT, type Running } from './support/hosts'
import { settled } from './support/window'

const MARKUP = '<img src=x onerror="document.title=1">'

function writeGame(home: string): string {
  const path = join(home, 'game.txt')
  writeFileSync(path, `${FRIDAY.replaceAll('Red', '小明')}Note: ${MARKUP}`)
  return path
}

async function choose(page: Page, kind: string) {
  if (!(await page.getByTestId('share').isVisible())) await page.getByRole('button', { name: 'Share' }).click()
  await page.getByRole('radio', { name: kind }).check()
}

async function save({ page, electron }: Running, path: string): Promise<Buffer> {
  await electron?.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, path)
  const download = electron ? undefined : page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save…' }).click()
  await (await download)?.saveAs(path)
  await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true)
  return readFileSync(path)
}

test('a web page, a picture and text are saved, and can be anonymous @browser', async ({ launch, home }) => {
  const running = await launch({ files: [writeGame(home)] })
  const { page } = running
  await settled(page)
  await choose(page, 'Web page')
  expect(String(await save(running, join(home, 'a.html')))).toContain('小明')

  await choose(page, 'Picture of this round')
  const { width, height, data } = PNG.sync.read(await save(running, join(home, 'a.png')))
  expect([width, height > 1500]).toEqual([1080, true])
  expect(new Set(new Uint32Array(new Uint8Array(data).buffer)).size).toBeGreaterThan(1000)

  await page.getByRole('checkbox', { name: 'Anonymous' }).check()
  await choose(page, 'Web page')
  await expect(page.getByTestId('share-preview')).toContainText(MARKUP)
  await choose(page, 'Game text')
  await expect(page.getByTestId('share-preview')).toContainText('Players: Red, Green')
  const text = String(await save(running, join(home, 'a.txt')))
  expect(text).toContain('Players: Red, Green')
  expect(text).not.toContain('小明')
})

test('a step is copied as a picture, and a report is saved as a PDF', async ({ launch, home }) => {
  const running = await launch({ files: [writeGame(home)] })
  const { page, electron } = running
  await settled(page)
  await choose(page, 'Picture of this step')
  await page.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(() => electron?.evaluate(({ clipboard }) => clipboard.readImage().getSize().width)).toBe(1080)

  await choose(page, 'PDF report')
  const pdf = (await save(running, join(home, 'a.pdf'))).toString('latin1')
  expect(pdf).toMatch(/^%PDF/)
  expect(pdf.match(/\/Type \/Page\b/g)?.length).toBeGreaterThan(1)
})

test('an exported page works on a phone, offline, and with scripts off @browser-only', async ({ home, chromium }) => {
  const path = join(home, 'game.html')
  const cli = join(PROJECT, 'out/main/cli.js')
  execFileSync(process.execPath, [cli, 'export', writeGame(home), '--format', 'html', '--lang', 'en', '--out', path])
  for (const javaScriptEnabled of [true, false]) {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, offline: true, javaScriptEnabled }
    const page = await chromium.newPage(phone)
    const faults: string[] = []
    page.on('console', (message) => faults.push(message.text()))
    page.on('pageerror', (error) => faults.push(error.message))
    await page.goto(pathToFileURL(path).href)
    await expect(page.locator('#round-2')).toContainText(MARKUP)
    await expect(page.locator('#round-2')).toContainText('eats Green’s buffalo 2')
    await expect(page.locator('.stepper')).toBeVisible({ visible: javaScriptEnabled })
    if (javaScriptEnabled) {
      const table = page.locator('.stepper .table')
      const before = await table.screenshot()
      await page.getByRole('button', { name: 'Next round' }).tap()
      await expect(page.locator('.caption')).toContainText(MARKUP)
      await page.getByRole('button', { name: 'Next step' }).tap()
      await expect(page.locator('.caption')).toContainText('draws 2')
      await expect(page.locator('.applied')).toContainText('Between rounds')
      expect((await table.screenshot()).equals(before)).toBe(false)
    }
    expect(await page.evaluate('[document.title, document.documentElement.scrollWidth]')).toEqual(['Friday final', 360])
    expect(faults).toEqual([])
    await page.close()
  }
})
