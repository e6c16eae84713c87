import { expect, type Locator, type Page } from '@playwright/test'

export const goTo = (page: Page, path: string) => page.evaluate((hash) => void (location.hash = hash), path)

export const settled = (page: Page) => expect(page.getByTestId('table').first()).toHaveAttribute('data-settled', 'true')

export const switchLanguage = (page: Page, language: 'en' | 'zh-TW') =>
  page.getByTestId('language').locator(`[data-value="${language}"]`).click()

export async function openSample(page: Page, nth: number) {
  await page.getByTestId('sample').nth(nth).click()
  await settled(page)
}

export const momentIndex = async (page: Page) =>
  Number(await page.getByTestId('timeline').getAttribute('aria-valuenow'))

export const atMoment = (page: Page, index: number) =>
  expect(page.getByTestId('timeline')).toHaveAttribute('aria-valuenow', String(index))

export const litClause = (page: Page) => page.locator('[data-clause][data-lit="main"]')

/** Drops a file on the window, as from a file manager. */
export const dropFile = (page: Page, name: string, content: string | Buffer) =>
  page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name))
      const target = document.querySelector('main') ?? document.body
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, Buffer.from(content).toString('base64')],
  )

/** Waits until no table on the screen is moving. */
export const atRest = (page: Page) =>
  page.locator('[data-settled=false]:visible').first().waitFor({ state: 'detached' })

/** Its clicks carry their own times, as a mouse's do. Playwright's are stamped on arrival, which a busy machine delays. */
export async function doubleClick(target: Locator) {
  await target.hover()
  const { x, y, width, height } = await target.boundingBox()
  const mouse = await target.page().context().newCDPSession(target.page())
  const [at, began] = [{ x: x + width / 2, y: y + height / 2, button: 'left' }, Date.now() / 1000]
  for (const clickCount of [1, 2])
    for (const type of ['mousePressed', 'mouseReleased'])
      await mouse.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        clickCount,
        timestamp: began + clickCount / 20 - 0.1,
      })
  await mouse.detach()
}

/** Stops the page's timers, so that nothing moves on by itself. */
export async function stopClock(page: Page) {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
}
