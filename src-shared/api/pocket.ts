import { z } from 'zod'
import { route } from './route'

export const pocketRoutes = {
  /**
   * Asks for a folder, and writes the pocket edition with the store's set-up. `folder` is where it went: a new one
   * inside the one picked, if that holds other things. A browser has no picker, and downloads a zip file.
   */
  'pocket.export': route(z.object({})).returns<{ saved: boolean; folder?: string }>(),
}
