import { expect, type Locator, type Page } from '@playwright/test'

const FINGERTIP = 44

/** Taps with the pointer and counts. With `fingerSized`, any target smaller than a fingertip fails the test. */
export function tapper(page: Page, { fingerSized = false } = {}) {
  const hand = {
    taps: 0,
    async tap(target: Locator) {
      if (fingerSized) {
        const { width = 0, height = 0 } = (await target.boundingBox()) ?? {}
        expect(Math.round(Math.min(width, height)), String(target)).toBeGreaterThanOrEqual(FINGERTIP)
      }
      hand.taps++
      await target.click()
    },
    async cards(names: string | string[]) {
      for (const name of typeof names === 'string' ? names.split(', ') : names) await hand.tap(pickerCard(page, name))
    },
  }
  return hand
}

export const doubtAnswer = (page: Page, name: string) => page.getByTestId('doubt').getByRole('button', { name })

export const pickerCard = (page: Page, name: string) => page.locator(`[data-card="${name}"]`)

/** `sheetPlace(page, '0 up')` */
export const sheetPlace = (page: Page, place: string) => page.locator(`[data-place="${place}"]`)

export const seatCount = (page: Page, count: number) =>
  page.getByTestId('seat-count').locator(`[data-value="${count}"]`)

export const gainsAre = (page: Page, gains: number[]) =>
  expect(page.getByTestId('gain')).toHaveText(gains.map((gain) => `+${gain}`))

export const totalsAre = (page: Page, totals: number[]) =>
  expect(page.getByTestId('total')).toHaveText(totals.map(String))
