import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import { startBrowser, startElectron, type Launch, type Running } from './hosts'

export interface HostOption {
  host: 'electron' | 'browser'
}

interface Fixtures {
  /** A throwaway folder for settings, progress and games. It outlives a restart within one test. */
  home: string
  /** Starts the app. Any error in one of its pages fails the test. */
  launch(options?: Partial<Launch>): Promise<Running>
}

/** A test runs in Electron. With `@browser` in its title it also runs in the browser host; `@browser-only`, only there. */
export const test = base.extend<HostOption & Fixtures>({
  host: ['electron', { option: true }],

  home: async ({ host }, use) => {
    const home = mkdtempSync(join(tmpdir(), `jungle-brunch-${host}-`))
    await use(home)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  },

  launch: async ({ host, home }, use) => {
    const open = new Set<Running>()
    const errors: string[] = []
    const collectErrors = (page: Page) => {
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    }
    await use(async (options) => {
      const running = await (host === 'electron' ? startElectron : startBrowser)({ home, ...options })
      open.add(running)
      collectErrors(running.page)
      running.electron?.on('window', (page) => page !== running.page && collectErrors(page))
      await running.page.locator('main').waitFor()
      return { ...running, close: async () => void (open.delete(running) && (await running.close())) }
    })
    for (const running of open) await running.close()
    expect(errors).toEqual([])
  },
})

export { expect }
