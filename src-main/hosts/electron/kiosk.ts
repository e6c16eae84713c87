import { app, type BrowserWindow } from 'electron'
import type { Kiosk } from '../../app/kiosk/kiosk'

/** While the kiosk is locked the window fills the screen, and cannot be closed. The system can still end the app. */
export function followKiosk(window: BrowserWindow, kiosk: Kiosk): void {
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
