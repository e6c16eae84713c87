import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron'
import { say, type Language } from '@shared/text/text'
import type { App } from '../../app/app'
import type { Desktop, Pickers } from '../../app/client'
import type { WindowFile } from '../../storage/home'
import type { Kiosk } from '../../app/kiosk/kiosk'
import { audienceOpener } from './audience'
import { rememberBounds, startingBounds } from './bounds'
import { CALL, CANCEL, EVENT } from './channels'
import { giveUp, reviveAfterCrash } from './crashes'
import { guardLeaving } from './leave'
import { offerContextMenu, showLog } from './menu'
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

/** While the kiosk is locked the window fills the screen, and cannot be closed. The system can still end the app. */
function followKiosk(window: BrowserWindow, kiosk: Kiosk): void {
  let quitting = false
  app.on('before-quit', () => (quitting = true))
  window.on('close', (event) => {
    if (kiosk.locked && !quitting) event.preventDefault()
    // A quit can still be called off.
    quitting = false
  })
  kiosk.onChange(() => window.isDestroyed() || window.setKiosk(kiosk.locked))
  if (kiosk.locked) window.setKiosk(true)
}

const POLICY = `default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'`
const BLANK = `data:text/html;charset=utf-8,<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`

/** Prints a self-contained page in a hidden window. Its `@page` rule sets the paper, which is otherwise A4. */
async function pdfOf(html: string): Promise<Buffer> {
  const window = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } })
  const page = window.webContents
  page.on('will-navigate', (event) => event.preventDefault())
  try {
    // An address is too short for a page with its fonts. The blank page's policy outlives its content.
    await window.loadURL(BLANK)
    await page.executeJavaScript(`{
      const { documentElement } = new DOMParser().parseFromString(${JSON.stringify(html)}, 'text/html')
      document.documentElement.replaceWith(documentElement)
      Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => true)
    }`)
    return await page.printToPDF({ pageSize: 'A4', preferCSSPageSize: true, printBackground: true })
  } finally {
    window.destroy()
  }
}
