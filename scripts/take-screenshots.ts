// Retakes the manual's pictures in both languages. With a folder as its argument, it puts every screen there instead.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { LANGUAGES, type Language } from '@shared/text/text'
import { PROJECT, startElectron } from '../e2e/support/hosts'
import { furnish, walkTour } from '../e2e/support/tour'
import { atRest } from '../e2e/support/window'
import { filmRound } from './film-round'

const IN_THE_MANUAL = ['lesson-mistake', 'review-decision', 'referee-verdict', 'teach-presenter']
const everythingTo = process.argv.at(2)
const folder = everythingTo ?? join(PROJECT, 'docs/pictures')

async function photograph(page: Page, name: string, language: Language): Promise<void> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(400)
  await atRest(page)
  await page.screenshot({ path: join(folder, `${name}.${language}.${everythingTo ? 'png' : 'jpg'}`) })
}

async function photographAll(language: Language): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-pictures-'))
  furnish(home, language)
  const { page, close } = await startElectron({ home, language })
  try {
    await page.locator('main').waitFor()
    await walkTour(page, async (stop) => {
      if (everythingTo || IN_THE_MANUAL.includes(stop)) await photograph(page, stop, language)
    })
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}

async function main(): Promise<void> {
  mkdirSync(folder, { recursive: true })
  for (const language of LANGUAGES) {
    await photographAll(language)
    if (!everythingTo) await filmRound(language)
  }
}

void main()
