// Films one round of a sample game for the top of the README.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { applyPalette, GIFEncoder, quantize } from 'gifenc'
import { PNG } from 'pngjs'
import type { Language } from '@shared/text/text'
import { PROJECT, startElectron } from '../e2e/support/hosts'
import { goTo } from '../e2e/support/window'

const ROUND = { game: 'sample-tricks.jbrunch', first: 8, last: 21 }
const FRAME_MS = 100
const FRAMES_A_STEP = 9
const PAUSE_MS = 1400
const UNCHANGED = 255

/** The page's clock is wound by hand, so the film is the same on a slow machine. */
async function film(page: Page): Promise<PNG[]> {
  await goTo(page, `/watch/${ROUND.game}?at=${ROUND.first}`)
  await page.locator('[data-settled=true]').waitFor()
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  const frames: PNG[] = []
  for (let step = ROUND.first; step < ROUND.last; step++) {
    await page.keyboard.press('ArrowRight')
    for (let i = 0; i < FRAMES_A_STEP; i++) {
      await page.clock.fastForward(FRAME_MS)
      frames.push(PNG.sync.read(await page.screenshot()))
    }
  }
  return frames
}

/** Each frame holds only the pixels that changed. */
function gifOf(frames: PNG[]): Uint8Array {
  const atRest = (at: number) => (at + 1) % FRAMES_A_STEP === 0
  const palette = quantize(
    new Uint8Array(Buffer.concat(frames.filter((_, at) => atRest(at)).map(({ data }) => data))),
    UNCHANGED,
  )
  const gif = GIFEncoder()
  let before: Uint8Array | undefined
  frames.forEach(({ data, width, height }, at) => {
    const pixels: Uint8Array = applyPalette(new Uint8Array(data), palette)
    gif.writeFrame(
      pixels.map((colour, i) => (colour === before?.[i] ? UNCHANGED : colour)),
      width,
      height,
      {
        palette: before ? undefined : [...palette, [0, 0, 0]],
        delay: atRest(at) ? PAUSE_MS : FRAME_MS,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      },
    )
    before = pixels
  })
  gif.finish()
  return gif.bytes()
}

export async function filmRound(language: Language): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-film-'))
  const { page, electron, close } = await startElectron({ home, language })
  try {
    await page.locator('main').waitFor()
    await electron?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))
    writeFileSync(join(PROJECT, `docs/pictures/round.${language}.gif`), gifOf(await film(page)))
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}
