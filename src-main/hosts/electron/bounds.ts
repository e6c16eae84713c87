import { screen, type BrowserWindow, type BrowserWindowConstructorOptions, type Rectangle } from 'electron'
import type { App } from '../../app/app'
import { log } from '../../storage/log'
import type { WindowFile } from '../../storage/home'

/** As narrow as a phone. */
const SMALLEST = { width: 360, height: 540 }

const shared = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value))

/** The window's old place, moved wholly onto the display that has most of it, or to the middle of the first. */
export function placeOn(displays: readonly Rectangle[], old: Rectangle): Rectangle {
  const room = displays.reduce((best, other) => (shared(other, old) > shared(best, old) ? other : best))
  const width = clamp(old.width, SMALLEST.width, room.width)
  const height = clamp(old.height, SMALLEST.height, room.height)
  const along = (start: number, roomStart: number, spare: number) =>
    shared(room, old) > 0 ? clamp(start, roomStart, roomStart + spare) : roomStart + Math.round(spare / 2)
  return { x: along(old.x, room.x, room.width - width), y: along(old.y, room.y, room.height - height), width, height }
}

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
