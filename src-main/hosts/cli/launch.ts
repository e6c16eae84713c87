import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { en, say, zh, type Language, type Text } from '@shared/text/text'
import { version } from '../../../package.json'
import { startApp, type App } from '../../app/app'
import { openHome } from '../../storage/home'
import { log, startLog } from '../../storage/log'
import { serveToBrowser } from '../browser/server'
import { handedOver, ownOrHandOver, type Welcome, type Wish } from '../../storage/owner'
import { findElectron, PACKAGE_FOLDER, runElectron } from './electron'
import { systemLanguage } from './usage'
import { Terminal } from './terminal'

interface Launch {
  files: string[]
  language?: Language
  browser: boolean
  gpu: boolean
  encoding?: string
}

const DOWNLOADING = say('Downloading Electron, this once…', '正在下載 Electron，只有第一次需要…')
const NO_ELECTRON = say(
  'Electron could not be downloaded, so the app opens in your browser.',
  '無法下載 Electron，改用瀏覽器開啟。',
)
const NO_DISPLAY = say(
  'There is no display for a window, so the app is served to a browser.',
  '沒有可以開視窗的顯示器，改用瀏覽器開啟。',
)
const cannotStart = (cause: string) =>
  say(
    `Electron could not start (${cause}), so the app opens in your browser.`,
    `Electron 無法啟動（${cause}），改用瀏覽器開啟。`,
  )
const serving = (url: string) =>
  say(`Jungle Brunch is at ${url} (Ctrl+C stops it)`, `Jungle Brunch 的網址是 ${url} （按 Ctrl+C 結束）`)
const rescued = (cause: Text, folder: string) =>
  say(
    en`Some changes could not be saved (${cause}). Copies of those games are in ${folder}`,
    zh`有些修改無法儲存（${cause}）。這些牌局的副本在 ${folder}`,
  )

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

function showInBrowser(url: string): void {
  const opener = process.platform === 'win32' ? 'explorer' : process.platform === 'darwin' ? 'open' : 'xdg-open'
  const child = spawn(opener, [url], { stdio: 'ignore', detached: true })
  // With no browser to start, the address that was printed still works.
  child.on('error', () => undefined).unref()
}

/** After Ctrl+C there is nobody to ask, so unsaved work is copied without a question. */
async function rescue({ services: { gameStore } }: App, language: Language): Promise<number> {
  const failure = await gameStore.flush()
  if (!failure) return 0
  console.error(rescued(failure.text, await gameStore.saveCopies())[language])
  return 1
}

function sendToOwner(welcome: Welcome, language: Language): number {
  console.log(handedOver(welcome)[language])
  for (const refusal of welcome.refusals) new Terminal(language).warn(refusal)
  if (welcome.url && hasDisplay()) showInBrowser(welcome.url)
  return welcome.refusals.length > 0 ? 1 : 0
}

async function serve(
  home: string,
  { files, language = systemLanguage(), gpu, encoding }: Launch,
  why?: Text,
): Promise<number> {
  const wish = { files, noGpu: !gpu, encoding }
  const ownership = await ownOrHandOver(home, wish)
  if ('refusals' in ownership) return sendToOwner(ownership, language)
  if (why) console.error(why[language])
  startLog(home)
  log(`Jungle Brunch ${version} started (browser host, Node ${process.versions.node}, ${process.platform})`, why?.en)
  const app = await startApp(home, language)
  const host = await serveToBrowser(app, join(PACKAGE_FOLDER, 'out/renderer'))
  async function grant({ files, noGpu, encoding }: Wish): Promise<Welcome> {
    if (noGpu) await app.services.settings.update((rest) => ({ ...rest, gpu: false }))
    const { id, refusals } = await app.open(files, encoding)
    // A browser cannot be told to raise a tab, so the new one shows the game too.
    return { url: host.url + (id ? `#/watch/${encodeURIComponent(id)}` : ''), refusals }
  }
  await grant(wish)
  ownership.answer(grant)
  // npm passes on a Ctrl+C that this process has already had, and the second must not cut the saving short.
  const stopped = new Promise((stop) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, stop)))
  console.log(serving(host.url)[language])
  if (hasDisplay()) showInBrowser(host.url)
  await stopped
  ownership.stopAnswering()
  await host.close()
  return rescue(app, language)
}

/** Opens the app, and gives the exit status once it has closed. */
export async function launch(request: Launch): Promise<number> {
  const { files, language, browser, gpu, encoding } = request
  const home = openHome()
  if (browser) return serve(home, request)
  const electron = await findElectron(
    () => process.stderr.isTTY && console.error(DOWNLOADING[language ?? systemLanguage()]),
  )
  if (!electron) return serve(home, request, NO_ELECTRON)
  if (!hasDisplay()) return serve(home, request, NO_DISPLAY)
  const switches = [...(language ? [`--lang=${language}`] : []), ...(gpu ? [] : ['--no-gpu'])]
  if (encoding) switches.push(`--encoding=${encoding}`)
  const ending = await runElectron(electron, switches, files)
  return 'status' in ending ? ending.status : serve(home, request, cannotStart(ending.cause))
}
