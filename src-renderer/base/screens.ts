import type { Router } from 'vue-router'
import { useKiosk } from './kiosk'

let fewer: Router | undefined

/** The pocket edition has only the screens of its own router. */
export const keepToScreensOf = (router: Router): void => void (fewer = router)

/** Whether this edition has the screen at `path`. A link to one that it lacks is left out. */
export const hasScreen = (path: string): boolean => !fewer?.resolve(path).matched.some(({ redirect }) => redirect)

/** Whether the store's set-up can be changed from this window: not on a phone, nor in the kiosk. */
export const canSetUp = (): boolean => hasScreen('/teach/box') && !useKiosk().locked
