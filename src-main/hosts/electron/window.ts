import { join } from 'node:path'
import type { Language } from '@shared/text'
import { BrowserWindow, screen } from 'electron'
import type { App } from '../../app/app'
import { CALL, CANCEL, EVENT } from './channels'
import { pickersOf } from './pickers'

export function openWindow(brunch: App, language: () => Language): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    width: Math.min(1280, room.width),
    height: Math.min(720, room.height),
    useContentSize: true,
    minWidth: 800,
    minHeight: 540,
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
  const page = window.webContents
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event) => event.preventDefault())

  const push = (event: string) => page.isDestroyed() || page.send(EVENT, event)
  const connection = brunch.connect(push, pickersOf(window, language))
  page.ipc.handle(CALL, (_, id: number, request: string) => connection.call(id, request))
  page.ipc.on(CANCEL, (_, id: number) => connection.cancel(id))
  window.on('closed', connection.close)

  const devServer = process.env.ELECTRON_RENDERER_URL
  void (import.meta.env.DEV && devServer
    ? window.loadURL(devServer)
    : window.loadFile(join(__dirname, '../renderer/index.html')))
  return window
}
