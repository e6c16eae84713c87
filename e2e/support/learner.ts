import { setTimeout as sleep } from 'node:timers/promises'
import { expect, type Page } from '@playwright/test'
import { parseLaid, type Answer, type Input } from '@shared/api/exercise'
import { atRest } from './window'

/** Operates whatever matches a selector, as one kind of user would. */
export type Hands = (selector: string) => Promise<void>

export const byMouse =
  (page: Page): Hands =>
  async (selector) => {
    await expect(page.locator('[data-testid=table][data-settled=false]')).toHaveCount(0)
    await page.locator(selector).click()
  }

/** Reaches an answer with the arrow keys and anything else with Tab, then presses Enter. */
export const byKeyboard =
  (page: Page): Hands =>
  async (selector) => {
    await expect(page.locator(selector)).toBeEnabled()
    const key = /data-(choice|pickable)/.test(selector) ? 'ArrowRight' : 'Tab'
    for (let presses = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); presses++) {
      if (presses === 80) throw new Error(`${key} never reaches ${selector}`)
      await page.keyboard.press(key)
    }
    await page.keyboard.press('Enter')
  }

export const card = (key: string) => `[data-pickable][data-key="${key}"]`
export const choice = (id: string) => `[data-choice="${id}"]`
export const testId = (id: string) => `[data-testid="${id}"]`

export async function give(press: Hands, input: Input, answer: Answer): Promise<void> {
  if (input.kind === 'option') return press(choice(answer[0]))
  if (input.kind === 'turn') {
    for (let turned = 0; turned < Number(answer[0]); turned++) await press(choice('turn'))
    return press(choice('enough'))
  }
  if (input.kind === 'play') {
    for (const { key, side } of answer.map(parseLaid)) {
      await press(card(key))
      if (input.sides) await press(choice(side))
    }
    return
  }
  for (const key of answer) await press(card(key))
  if (answer.length === 0) await press(choice('none'))
  else if (input.kind === 'pick' && input.several) await press(choice('done'))
}

/** Asks for the hint and then the answer, and does what the table shows. */
export async function followSolution(page: Page, press: Hands): Promise<void> {
  await press(testId('help'))
  await expect(page.getByTestId('hint')).toBeVisible()
  await press(testId('help'))
  await expect(page.getByTestId('solution')).toBeVisible()
  const marked = await page.locator('[data-badge=right]').evaluateAll((cards) =>
    cards.map((marked) => ({
      key: marked.getAttribute('data-key'),
      turn: Number(/\d+$/.exec(marked.ariaLabel)?.[0]),
    })),
  )
  for (const { key } of marked.sort((a, b) => a.turn - b.turn)) await press(card(key))
  if (marked.length === 0) await press('[data-choice].solution')
  else if (await page.locator(`${choice('done')}:enabled`).count()) await press(choice('done'))
}

/** Chromium takes two taps in one spot within 400 ms for a double tap, whose second half the app drops. */
const BETWEEN_TAPS_MS = 450

export function byTouch(page: Page): Hands {
  let rested: Promise<unknown> | undefined
  return async (selector) => {
    await Promise.all([rested, atRest(page)])
    await page.locator(selector).first().tap()
    rested = sleep(BETWEEN_TAPS_MS)
  }
}
