import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import type { Running } from './hosts'
import { goTo } from './window'

export const choose = (page: Page, group: string, value: string | number) =>
  page.getByTestId(group).locator(`[data-value="${value}"]`).click()

export async function openAudience({ page }: Running): Promise<Page> {
  const opened = page.context().waitForEvent('page')
  await page.getByTestId('second-window').click()
  const audience = await opened
  await audience.emulateMedia({ reducedMotion: 'reduce' })
  await expect(page.getByTestId('second-window')).toHaveAttribute('aria-pressed', 'true')
  return audience
}

export async function lockKiosk(page: Page, pin: string, idleMinutes = 3) {
  await goTo(page, '/teach/kiosk')
  await page.getByTestId('pin').fill(pin)
  await page.getByTestId('pin-again').fill(pin)
  await page.locator(`form [data-value="${idleMinutes}"]`).click()
  await page.getByTestId('lock').click()
  await page.getByTestId('attract').waitFor()
}

/** Presses a button that saves a file, and returns what it saved. */
export async function savedBy({ page, electron }: Running, folder: string, button: string): Promise<Buffer> {
  if (!electron) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId(button).click()])
    return readFileSync(await download.path())
  }
  const path = join(folder, crypto.randomUUID())
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, path)
  await page.getByTestId(button).click()
  await expect(() => void readFileSync(path)).toPass({ timeout: 30_000 })
  return readFileSync(path)
}

export async function pickFile(page: Page, button: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByTestId(button).click()])
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) })
}

/** Each page's size in whole millimetres. */
export const pagesOf = (pdf: Buffer) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box
      .slice(1)
      .map((points) => Math.round((Number(points) * 25.4) / 72))
      .join('×'),
  )
