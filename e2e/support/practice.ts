import { expect, type Locator, type Page } from '@playwright/test'
import { goTo, settled } from './window'

const stage = (page: Page) => page.getByTestId('practice')

export const inPhase = (page: Page, phase: string) => expect(stage(page)).toHaveAttribute('data-phase', phase)

/** Starts a game with a fixed deal and no coach. A seat is `person` or a bot's name. */
export async function startGame(page: Page, seats: string[], seed: number) {
  await goTo(page, `/play?seed=${seed}`)
  for (const [i, seat] of seats.entries()) {
    if (i >= 2) await page.getByTestId('add-seat').click()
    await page.getByTestId('seat').nth(i).locator(`[data-value=${seat}]`).click()
  }
  await page.locator('[name=coach]').uncheck()
  await page.getByTestId('start').click()
}

const placeOf = (page: Page) =>
  stage(page).evaluate(({ dataset: { phase = '', at, cursor } }) => ({ phase, id: `${phase} ${at} ${cursor}` }))

/** Does what each phase calls for, until the game is in one that has no entry. */
export async function playWith(page: Page, acts: Record<string, () => Promise<unknown>>) {
  for (;;) {
    const { phase, id } = await placeOf(page)
    if (phase !== 'thinking') {
      if (!acts[phase]) return
      await acts[phase]()
    }
    await expect.poll(async () => (await placeOf(page)).id, { intervals: [20] }).not.toBe(id)
  }
}

/** Skips ahead to where a person is needed. */
export async function skipAhead(page: Page) {
  await playWith(page, { playing: () => page.keyboard.press('End') })
  await settled(page)
}

/** Gives the first answer on offer, and skips to the next question. */
export async function answerAnyhow(page: Page) {
  const at = String(await stage(page).getAttribute('data-at'))
  const laying = (await page.getByTestId('prompt').getAttribute('data-kind')) === 'play'
  for (const key of laying ? ['1', '2', 'Enter'] : ['Enter']) await page.keyboard.press(key)
  await expect(stage(page)).not.toHaveAttribute('data-at', at)
  await skipAhead(page)
}

export const handCard = (page: Page, name: string) => page.locator(`[data-zone=hand][data-card="${name}"]`)

export async function drag(page: Page, from: Locator, to: Locator) {
  await settled(page)
  await from.hover()
  await page.mouse.down()
  const box = await to.boundingBox()
  if (!box) throw new Error('there is nothing to drop on')
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 })
  await page.mouse.up()
}

export async function tabTo(page: Page, target: Locator) {
  await target.waitFor()
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  throw new Error('the Tab key never reaches it')
}
