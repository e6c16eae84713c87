import { join } from 'node:path'
import { say, type Language } from '@shared/text/text'
import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron'
import type { App } from '../../app/app'
import type { Desktop, Pickers } from '../../app/client'
import type { WindowFile } from '../../storage/window-file'
import { audienceOpener } from './audience'
import { rememberBounds, startingBounds } from './bounds'
import { CALL, CANCEL, EVENT } from './channels'
import { giveUp, reviveAfterCrash } from './crashes'
import { followKiosk } from './kiosk'
import { guardLeaving } from './leave'
import { offerContextMenu, showLog } from './menu'
import { pdfOf } from './pdf'
import { pickersOf } from './pickers'
import { followRecent } from './recent'

const RECOVERED = say(
  'The window crashed and has come back. Your games are safe.',
  '視窗剛才當掉，已經恢復。牌局都還在。',
)

function newWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    title: 'Jungle Brunch',
    icon: join(__dirname, '../renderer/icon.png'),
    // The theme's paper, until the page has loaded.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141d18' : '#fbf3df',
    webPreferences: {
      preload: join(__dirname, '../preload/preload.js'),
      sandbox: true,
      contextIsolation: true,
      // The spelling checker would download its dictionaries.
      spellcheck: false,
    },
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  return window
}

function show(window: BrowserWindow, path: string): void {
  const devServer = process.env.ELECTRON_RENDERER_URL
  void (import.meta.env.DEV && devServer
    ? window.loadURL(`${devServer}#${path}`)
    : window.loadFile(join(__dirname, '../renderer/index.html'), { hash: path }))
}

interface Role {
  /** The first screen. */
  path: string
  pickers?: Pickers
  desktop?: Desktop
  /** For a window that crashes whatever it shows. */
  giveUp(): void
}

/** Links a window to the app. The link outlives a crash of the page. */
function load(window: BrowserWindow, brunch: App, { path, pickers, desktop, giveUp }: Role): BrowserWindow {
  const page = window.webContents
  const push = (event: string) => page.isDestroyed() || page.isCrashed() || page.send(EVENT, event)
  const connection = brunch.connect(push, pickers, desktop)
  page.ipc.handle(CALL, (_, id: number, request: string) => connection.call(id, request))
  page.ipc.on(CANCEL, (_, id: number) => connection.cancel(id))
  window.on('closed', connection.close)
  reviveAfterCrash(window, {
    crashed() {
      connection.cancelAll()
      if (desktop) connection.client.greeting = RECOVERED
    },
    startOver: () => show(window, path),
    giveUp,
  })
  show(window, path)
  return window
}

function openAudience(brunch: App, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = newWindow(options)
  return load(window, brunch, { path: '/teach/audience', giveUp: () => window.destroy() })
}

/** The staff's window. Only it can reach files, or open the customers'. */
export function openWindow(brunch: App, file: WindowFile, language: () => Language): void {
  const window = newWindow(startingBounds(file))
  rememberBounds(window, file, brunch)
  followKiosk(window, brunch.kiosk)
  guardLeaving(window, brunch, language)
  followRecent(window.webContents, file, brunch)
  offerContextMenu(window, brunch, language)
  load(window, brunch, {
    path: '/',
    pickers: pickersOf(window, file, language),
    desktop: {
      pdfOf,
      showAudience: audienceOpener(window, (options) => openAudience(brunch, options), brunch.services.report),
      showLog: () => showLog(brunch.services.home),
    },
    giveUp: () => void giveUp(window, brunch, language()),
  })
}
