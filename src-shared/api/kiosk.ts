import { z } from 'zod'
import { say } from '../text/text'
import { route } from './route'

export const IDLE_MINUTES = [1, 3, 5, 10] as const
/** How long a group that is playing may leave the screen alone: longer than a game with the real cards. */
export const PATIENT_MINUTES = 45
export const PIN_DIGITS = { min: 4, max: 8 }

export const STAFF_ONLY = say('That is for staff only. Please ask them.', '這個功能只有店員能用，請洽店員。')

export interface KioskState {
  locked: boolean
  hasPin: boolean
  /** How long the screen may be left alone before it is reset. */
  idleMinutes: (typeof IDLE_MINUTES)[number]
  /** The file to delete if the PIN is forgotten. Customers are not told. */
  file?: string
}

const pin = z.string().max(100)

export const kioskRoutes = {
  'kiosk.state': route(z.object({})).returns<KioskState>(),
  /** Sets a new PIN if one is given. Without one, the last PIN holds. */
  'kiosk.lock': route(z.object({ pin: pin.optional(), idleMinutes: z.literal(IDLE_MINUTES) })).returns(),
  'kiosk.unlock': route(z.object({ pin })).returns(),
  /** Throws away all that the customers did. */
  'kiosk.reset': route(z.object({})).returns(),
}

export interface KioskEvents {
  /** The kiosk was locked, reset or unlocked. A window forgets all that it holds. */
  'kiosk.changed': KioskState
}
