import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { app, screen, type BrowserWindow, type BrowserWindowConstructorOptions, type Display } from 'electron'

type Open = (options: BrowserWindowConstructorOptions) => BrowserWindow

const WINDOWED = { width: 960, height: 540 }

const DRAG_IT = say(
  'This desktop does not let apps place their windows. Drag the new one to the customers’ screen, and press F11.',
  '這個桌面環境不允許程式自行擺放視窗。請把新視窗拖到客人的螢幕上，再按 F11。',
)

const isWayland = (): boolean =>
  (app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE) === 'wayland'

/** The customers' window. It fills another display than the staff's, or floats if there is none that it can be put on. */
export function audienceOpener(staff: BrowserWindow, open: Open, report: (problem: Problem) => void): () => void {
  let audience: BrowserWindow | undefined
  staff.on('closed', () => audience?.destroy())

  return () => {
    if (audience) return audience.show()
    const own = screen.getDisplayMatching(staff.getBounds())
    const spare = screen.getAllDisplays().find(({ id }) => id !== own.id)
    // Wayland ignores coordinates, so a full-screen window could cover the staff's.
    const other = isWayland() ? undefined : spare
    if (spare && !other) report(new Problem('cannot-place', DRAG_IT))
    const window = open({ autoHideMenuBar: true, ...(other ? { ...other.bounds, fullscreen: true } : WINDOWED) })
    audience = window

    // Left alone, a full-screen window would move onto the staff's display and bury their notes.
    const closeIfStranded = (_: unknown, gone: Display) => {
      if (other && (gone.id === other.id || screen.getAllDisplays().length < 2)) window.destroy()
    }
    screen.on('display-removed', closeIfStranded)
    window.on('closed', () => {
      screen.off('display-removed', closeIfStranded)
      audience = undefined
    })
  }
}
