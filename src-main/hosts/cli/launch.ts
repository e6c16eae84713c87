import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { languageOfLocale, say, type Language, type Text } from '@shared/text'
import { startApp } from '../../app/app'
import { homeFolder } from '../../library/home'
import { serveToBrowser } from '../browser/server'

interface Launch {
  files: string[]
  language?: Language
  browser: boolean
}

const PACKAGE_FOLDER = join(__dirname, '../..')
const DOWNLOAD_MINUTES = 5

const NO_ELECTRON = say(
  'Electron could not be downloaded, so the app opens in your browser.',
  '無法下載 Electron，改用瀏覽器開啟。',
)
const NO_DISPLAY = say(
  'There is no display for a window, so the app is served to a browser.',
  '沒有可以開視窗的顯示器，改用瀏覽器開啟。',
)
const serving = (url: string) =>
  say(`Jungle Brunch is at ${url} (Ctrl+C stops it)`, `Jungle Brunch 的網址是 ${url} （按 Ctrl+C 結束）`)

/** Electron downloads itself on first use. Another process asks for it, to keep a failure's noise off the screen. */
async function findElectron(): Promise<string | undefined> {
  const asked = promisify(execFile)(process.execPath, ['-p', 'require("electron")'], {
    cwd: PACKAGE_FOLDER,
    timeout: DOWNLOAD_MINUTES * 60_000,
  })
  const path = await asked.then(
    ({ stdout }) => stdout.trim().split('\n').at(-1),
    () => undefined,
  )
  return path && existsSync(path) ? path : undefined
}

async function openWindow(electron: string, { files, language }: Launch): Promise<number> {
  // Chromium refuses to start its sandbox as root.
  const switches = [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...(language ? [`--lang=${language}`] : [])]
  // Terminals inside other Electron apps set this, and it would start Electron as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, [...switches, PACKAGE_FOLDER, ...files.map((file) => resolve(file))], {
    stdio: 'inherit',
    env,
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal))
  const [code] = (await once(child, 'exit')) as [number | null]
  return code ?? 1
}

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

function showInBrowser(url: string): void {
  const opener = process.platform === 'win32' ? 'explorer' : process.platform === 'darwin' ? 'open' : 'xdg-open'
  const child = spawn(opener, [url], { stdio: 'ignore', detached: true })
  // With no browser to start, the address that was printed still works.
  child.on('error', () => undefined).unref()
}

async function serve({ files, language }: Launch, why?: Text): Promise<number> {
  const spoken = language ?? languageOfLocale(Intl.DateTimeFormat().resolvedOptions().locale)
  if (why) console.error(why[spoken])
  const app = await startApp(homeFolder(), spoken)
  await app.open(files)
  const host = await serveToBrowser(app, join(PACKAGE_FOLDER, 'out/renderer'))
  console.log(serving(host.url)[spoken])
  if (hasDisplay()) showInBrowser(host.url)
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  await host.close()
  return 0
}

/** Opens the app, and gives the exit status once it has closed. */
export async function launch(request: Launch): Promise<number> {
  if (request.browser) return serve(request)
  const electron = await findElectron()
  if (!electron) return serve(request, NO_ELECTRON)
  return hasDisplay() ? openWindow(electron, request) : serve(request, NO_DISPLAY)
}
