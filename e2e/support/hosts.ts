import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { _electron, chromium, type Browser, type ElectronApplication, type Page } from '@playwright/test'

export const PROJECT = resolve(__dirname, '../..')

export interface Launch {
  /** The folder for settings, progress and games. */
  home: string
  /** The system's language. */
  language?: 'en' | 'zh-TW'
  files?: string[]
  /** Chromium switches. */
  switches?: string[]
}

export interface Running {
  page: Page
  /** Only in the Electron host. */
  electron?: ElectronApplication
  close(): Promise<void>
}

// Chromium refuses to start its sandbox as root.
export const ROOT_SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export async function startElectron({ home, language = 'en', files = [], switches = [] }: Launch): Promise<Running> {
  const electron = await _electron.launch({
    args: [...ROOT_SWITCHES, `--lang=${language}`, ...switches, PROJECT, ...files],
    env: { ...process.env, JUNGLE_BRUNCH_HOME: home },
  })
  return { page: await electron.firstWindow(), electron, close: () => electron.close() }
}

/** The system's Chromium, or else undefined for Playwright's own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}

export const startChromium = (switches: string[] = []) =>
  chromium.launch({ executablePath: findChromium(), args: switches })

/** Opens the page in `shared`, unless there is none or `switches` call for a Chromium of its own. */
export async function startBrowser(
  { home, language = 'en', files = [], switches }: Launch,
  shared?: Browser,
): Promise<Running> {
  const server = spawn(
    process.execPath,
    [join(PROJECT, 'out/main/cli.js'), '--browser', '--lang', language, ...files],
    {
      // With no display, the host does not start the user's own browser.
      env: { ...process.env, JUNGLE_BRUNCH_HOME: home, DISPLAY: '', WAYLAND_DISPLAY: '' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const stopped = once(server, 'exit')
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), stopped])
  const url = /http\S+/.exec(String(line))?.[0]
  if (!url) throw new Error('the browser host did not start')
  const browser = shared && !switches ? shared : await startChromium(switches)
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await page.goto(url)
  return {
    page,
    async close() {
      await (browser === shared ? page.context() : browser).close()
      server.kill()
      await stopped
    },
  }
}
