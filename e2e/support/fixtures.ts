import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type Browser, type Page } from '@playwright/test'
import { onOwnDisplay } from './display'
import { startBrowser, startChromium, startElectron, type Launch, type Running } from './hosts'

export interface HostOption {
  host: 'electron' | 'browser'
}

interface WorkerFixtures extends HostOption {
  display: undefined
  /** Only in the browser host. Tests share it, and each page has a context of its own. */
  chromium?: Browser
}

interface Fixtures {
  /** A throwaway folder for settings, progress and games. It outlives a restart within one test. */
  home: string
  /** Starts the app. Any error in one of its pages fails the test. Tables snap from step to step unless `animated`. */
  launch(options?: Partial<Launch> & { animated?: boolean }): Promise<Running>
}

// A virtual display has no graphics card, and a test is over before compiling any but the hottest code pays off.
// The install checks, and a test that names its own switches, run without these.
const THRIFTY = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess,NetworkServiceInProcess2',
  '--js-flags=--min-semi-space-size=16 --single-threaded-gc --interrupt-budget=4000000',
]

/** A test runs in Electron. With `@browser` in its title it also runs in the browser host; `@browser-only`, only there. */
export const test = base.extend<Fixtures, WorkerFixtures>({
  host: ['electron', { option: true, scope: 'worker' }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
  display: [({}, use) => onOwnDisplay(use), { scope: 'worker', auto: true }],

  chromium: [
    async ({ host }, use) => {
      const browser = host === 'browser' ? await startChromium() : undefined
      await use(browser)
      await browser?.close()
    },
    { scope: 'worker' },
  ],

  home: async ({ host }, use) => {
    const home = mkdtempSync(join(tmpdir(), `jungle-brunch-${host}-`))
    await use(home)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  },

  launch: async ({ host, home, chromium }, use) => {
    const open = new Set<Running>()
    const errors: string[] = []
    const collectErrors = (page: Page) => {
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    }
    await use(async ({ animated = false, ...options } = {}) => {
      const running = await (host === 'electron'
        ? startElectron({ home, switches: THRIFTY, ...options })
        : startBrowser({ home, ...options }, chromium))
      open.add(running)
      collectErrors(running.page)
      running.electron?.on('window', (page) => page !== running.page && collectErrors(page))
      if (!animated) await running.page.emulateMedia({ reducedMotion: 'reduce' })
      await running.page.locator('main').waitFor()
      return { ...running, close: async () => void (open.delete(running) && (await running.close())) }
    })
    for (const running of open) await running.close()
    expect(errors).toEqual([])
  },
})

export { expect }
