import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { SEAT_COLOURS } from '../src-shared/picture/art/palette'
import { COLOURS } from '../src-shared/game/seats'
import { expect, test } from './support/fixtures'
import { atMoment, goTo, momentIndex, openSample, settled, switchLanguage } from './support/window'

const FIVE_SEATS = 3

/** A colour that each picture has a patch of. */
const PICTURE_COLOURS = {
  elephant: '#9b9b9b',
  buffalo: '#636363',
  monkey: '#6d4534',
  warthog: '#a07e66',
  tiger: '#ff822d',
  vulture: '#6b5f76',
  bat: '#a56953',
  snake: '#00d26a',
  cub: '#f3c088',
}

const canvas = (page: Page) => page.getByTestId('table').locator('canvas')
const draws = async (page: Page) => Number(await page.getByTestId('table').getAttribute('data-draws'))

async function picture(page: Page) {
  await settled(page)
  return canvas(page).evaluate((element: HTMLCanvasElement) => element.toDataURL())
}

async function press(page: Page, key: string, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key)
}

/** Round 2, with every hand just filled. */
async function openHands(page: Page) {
  await openSample(page, FIVE_SEATS)
  await press(page, 'PageDown')
  while ((await page.getByTestId('caption').getAttribute('data-kind')) !== 'draw') await press(page, 'ArrowRight')
  await page.mouse.move(0, 0)
  await settled(page)
}

/** On the screen itself, each card in a hand has its owner's colour and its animal's picture. */
async function expectCardsOnScreen(page: Page) {
  const screen = PNG.sync.read(await page.screenshot())
  const scale = screen.width / (await page.evaluate(() => innerWidth))
  const cards = await page
    .locator('[data-zone=hand]')
    .evaluateAll((all: HTMLElement[]) =>
      all.map((card) => ({ ...card.dataset, box: card.getBoundingClientRect().toJSON() })),
    )
  expect(cards).toHaveLength(30)
  for (const { card, seat, box } of cards) {
    const colours: string[] = []
    for (let y = Math.ceil(box.top * scale); y < box.bottom * scale; y++) {
      for (let x = Math.ceil(box.left * scale); x < box.right * scale; x++) {
        colours.push(`#${screen.data.toString('hex', (y * screen.width + x) * 4, (y * screen.width + x) * 4 + 3)}`)
      }
    }
    const share = (colour: string) => colours.filter((other) => other === colour).length / colours.length
    expect(share(SEAT_COLOURS[COLOURS[seat]].main), `the edge of ${card}`).toBeGreaterThan(0.02)
    expect(share(PICTURE_COLOURS[card.split(' ')[0]]), `the picture of ${card}`).toBeGreaterThan(0.005)
  }
}

test('the canvas shows the cards without any WebGL @browser', async ({ launch }) => {
  const { page } = await launch({ switches: ['--disable-gpu', '--disable-3d-apis'] })
  await openHands(page)
  await expect(canvas(page)).toHaveAttribute('data-renderer', 'canvas')
  await expectCardsOnScreen(page)
})

test('software WebGL is passed over, and a lost context costs nothing @browser-only', async ({ launch }) => {
  const { page } = await launch({ switches: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] })
  await openHands(page)
  await expect(canvas(page)).toHaveAttribute('data-renderer', 'canvas')
  const onCanvas = await picture(page)

  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false })
    }
    const { getParameter } = WebGL2RenderingContext.prototype
    const UNMASKED_RENDERER = 0x9246
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name)
    }
  })
  await goTo(page, '/')
  await page.reload()
  await openHands(page)
  await expect(canvas(page)).toHaveAttribute('data-renderer', 'webgl')
  await expectCardsOnScreen(page)

  await canvas(page).evaluate((element: HTMLCanvasElement) =>
    element.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  )
  await expect(canvas(page)).toHaveAttribute('data-renderer', 'canvas')
  await expect.poll(async () => (await picture(page)) === onCanvas).toBe(true)
  await expectCardsOnScreen(page)
})

test('at 150 % each pixel of the canvas is one pixel of the screen', async ({ launch }) => {
  const { page, electron } = await launch({ switches: ['--force-device-scale-factor=1.5'] })
  await openHands(page)
  const drawn = PNG.sync.read(Buffer.from((await picture(page)).split(',')[1], 'base64'))
  const box = await canvas(page).boundingBox()
  expect(Math.abs(drawn.width - box.width * 1.5)).toBeLessThan(1)
  const captured = await electron.evaluate(async ({ BrowserWindow }) =>
    (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
  )
  const screen = PNG.sync.read(Buffer.from(captured, 'base64'))
  const [left, top] = [box.x, box.y].map((edge) => Math.round(edge * 1.5))
  const row = ({ data, width }, x: number, y: number) =>
    data.subarray((y * width + x) * 4, (y * width + x + drawn.width - 60) * 4)
  for (let y = 30; y < drawn.height - 30; y += 10) {
    expect(row(screen, left + 30, top + y).equals(row(drawn, 30, y)), `row ${y}`).toBe(true)
  }
})

test('after a held key and a wild drag, the picture is that of a direct jump @browser', async ({ launch }) => {
  const { page } = await launch({ animated: true })
  await openSample(page, FIVE_SEATS)
  const start = await picture(page)
  await press(page, 'PageDown', 2)
  const target = await momentIndex(page)
  const direct = await picture(page)
  expect(direct === start).toBe(false)

  await press(page, 'Home')
  await press(page, 'ArrowRight', target + 9)
  await press(page, 'ArrowLeft', 9)
  await atMoment(page, target)
  expect((await picture(page)) === direct).toBe(true)

  const bar = await page.getByTestId('timeline').boundingBox()
  await page.mouse.move(bar.x + 5, bar.y + bar.height / 2)
  await page.mouse.down()
  for (const share of [0.9, 0.1, 0.7, 0.05, 0.99, 0.3]) {
    await page.mouse.move(bar.x + bar.width * share, bar.y + bar.height / 2, { steps: 6 })
  }
  await page.mouse.up()
  await switchLanguage(page, 'zh-TW')
  await switchLanguage(page, 'en')
  await page.getByTestId('timeline').focus()
  const away = (await momentIndex(page)) - target
  await press(page, away > 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(away))
  await atMoment(page, target)
  expect((await picture(page)) === direct).toBe(true)
})

test('a step is animated, reduced motion snaps, and a still table asks for no frames @browser', async ({ launch }) => {
  const { page } = await launch()
  await openHands(page)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const drawsOfStep = async () => {
    const before = await draws(page)
    await press(page, 'ArrowRight')
    await settled(page)
    return (await draws(page)) - before
  }
  // On a busy machine a step gets few frames.
  expect(await drawsOfStep()).toBeGreaterThan(1)
  await press(page, 'ArrowLeft')
  await settled(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await drawsOfStep()).toBe(1)

  const before = await draws(page)
  const requests = await page.evaluate(async () => {
    const request = requestAnimationFrame
    let count = 0
    window.requestAnimationFrame = (callback) => (count++, request(callback))
    await new Promise((resolve) => setTimeout(resolve, 1500))
    return count
  })
  expect([requests, await draws(page)]).toEqual([0, before])
})

test('tables that are closed give back their canvases’ pixels', async ({ launch }) => {
  const { page } = await launch()
  await page.evaluate(() => {
    const create = document.createElement.bind(document)
    window.canvases = []
    document.createElement = (tag, options) => {
      const element = create(tag, options)
      if (tag === 'canvas') window.canvases.push(new WeakRef(element))
      return element
    }
  })
  const devtools = await page.context().newCDPSession(page)
  const aliveAfter = async (visits: number) => {
    for (let i = 0; i < visits; i++) {
      await openSample(page, i % 4)
      await goTo(page, '/')
      await expect(page.getByTestId('table')).toHaveCount(0)
    }
    await devtools.send('HeapProfiler.collectGarbage')
    return page.evaluate(() => window.canvases.filter((canvas) => canvas.deref()?.width > 0).length)
  }
  const first = await aliveAfter(2)
  expect(await aliveAfter(8)).toBeLessThanOrEqual(Math.min(first, 3))
  expect(await page.evaluate(() => window.canvases.length)).toBeGreaterThan(100)
})

test('the keyboard reaches the cards, and card backs say nothing', async ({ launch }) => {
  const { page } = await launch()
  await openHands(page)
  await page.getByTestId('hands').locator('[data-value="1"]').click()
  const own = page.locator('button[data-zone=hand]')
  await expect(own).toHaveCount(6)
  const backs = await page
    .locator('[data-zone=hand]:not([data-seat="1"])')
    .evaluateAll((all: HTMLElement[]) =>
      all.map((card) => `${card.dataset.key} ${card.dataset.card} ${card.ariaLabel}`),
    )
  expect(backs).toHaveLength(24)
  for (const back of backs) expect(back).toMatch(/^h\d\.\d undefined \w+’s hidden card, in hand$/)

  await own.first().focus()
  await press(page, 'Tab')
  await expect(own.nth(1)).toBeFocused()
  await expect(own.nth(1)).toHaveCSS('outline-style', 'solid')
  await expect(own.nth(1)).toHaveAccessibleName(new RegExp(`’s ${await own.nth(1).getAttribute('data-card')}, `))
  await press(page, 'Enter')
  await expect(page.getByTestId('story')).toBeVisible()
})
