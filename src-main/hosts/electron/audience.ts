import { screen, type BrowserWindow, type BrowserWindowConstructorOptions, type Display } from 'electron'

type Open = (options: BrowserWindowConstructorOptions) => BrowserWindow

const WINDOWED = { width: 960, height: 540 }

/** The customers' window. It fills another display than the staff's, or floats if there is only one. */
export function audienceOpener(staff: BrowserWindow, open: Open): () => void {
  let audience: BrowserWindow | undefined
  staff.on('closed', () => audience?.destroy())

  return () => {
    if (audience) return audience.show()
    const own = screen.getDisplayMatching(staff.getBounds())
    const other = screen.getAllDisplays().find(({ id }) => id !== own.id)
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
