import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import type { App } from '../../app/app'
import { log } from '../../storage/log'
import type { WindowFile } from '../../storage/window-file'
import { placeOn, SMALLEST } from './placement'

const FIRST_SIZE = { width: 1280, height: 720 }
const PAUSE_MS = 500

export function startingBounds({ value: { bounds } }: WindowFile): BrowserWindowConstructorOptions {
  const rooms = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const place = bounds
    ? placeOn(rooms, bounds)
    : {
        width: Math.min(FIRST_SIZE.width, rooms[0].width),
        height: Math.min(FIRST_SIZE.height, rooms[0].height),
        useContentSize: true,
      }
  return { ...place, minWidth: SMALLEST.width, minHeight: SMALLEST.height }
}

export function rememberBounds(window: BrowserWindow, file: WindowFile, { kiosk, services }: App): void {
  if (file.value.maximised) window.maximize()

  let pause: NodeJS.Timeout | undefined
  let saving = Promise.resolve()
  function save(): void {
    clearTimeout(pause)
    if (window.isDestroyed() || kiosk.locked || window.isFullScreen() || window.isMinimized()) return
    const place = { bounds: window.getNormalBounds(), maximised: window.isMaximized() }
    saving = file.update((rest) => ({ ...rest, ...place })).catch((error) => log('Saving the window’s place', error))
  }
  function saveSoon(): void {
    clearTimeout(pause)
    pause = setTimeout(save, PAUSE_MS)
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
  services.beforeClose.push(() => saving)
}
