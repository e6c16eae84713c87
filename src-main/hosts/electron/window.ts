import { join } from 'node:path'
import type { Language } from '@shared/text'
import { BrowserWindow, screen, type BrowserWindowConstructorOptions } from 'electron'
import type { App } from '../../app/app'
import type { Desktop, Pickers } from '../../app/client'
import { audienceOpener } from './audience'
import { CALL, CANCEL, EVENT } from './channels'
import { followKiosk } from './kiosk'
import { pdfOf } from './pdf'
import { pickersOf } from './pickers'

function newWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    title: 'Jungle Brunch',
    backgroundColor: '#fbf3df',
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

/** Links a window to the app, and shows the screen at `path`. */
function load(window: BrowserWindow, brunch: App, path: string, pickers?: Pickers, desktop?: Desktop): BrowserWindow {
  const page = window.webContents
  const push = (event: string) => page.isDestroyed() || page.send(EVENT, event)
  const connection = brunch.connect(push, pickers, desktop)
  page.ipc.handle(CALL, (_, id: number, request: string) => connection.call(id, request))
  page.ipc.on(CANCEL, (_, id: number) => connection.cancel(id))
  window.on('closed', connection.close)

  const devServer = process.env.ELECTRON_RENDERER_URL
  void (import.meta.env.DEV && devServer
    ? window.loadURL(`${devServer}#${path}`)
    : window.loadFile(join(__dirname, '../renderer/index.html'), { hash: path }))
  return window
}

/** The staff's window. Only it can reach files, or open the customers'. */
export function openWindow(brunch: App, language: () => Language): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = newWindow({
    width: Math.min(1280, room.width),
    height: Math.min(720, room.height),
    useContentSize: true,
    minWidth: 800,
    minHeight: 540,
  })
  followKiosk(window, brunch.kiosk)
  const showAudience = audienceOpener(window, (options) => load(newWindow(options), brunch, '/teach/audience'))
  return load(window, brunch, '/', pickersOf(window, language), { pdfOf, showAudience })
}
