import type { ROUTES } from '@shared/api'
import { cardHandlers } from './card-handlers'
import { gameHandlers } from './game-handlers'
import { rulesHandlers } from './rules-handlers'
import type { Handlers, Services } from './services'
import { windowHandlers } from './window-handlers'

export const allHandlers = (services: Services): Handlers<typeof ROUTES> => ({
  ...windowHandlers(services),
  ...gameHandlers(services),
  ...rulesHandlers(services),
  ...cardHandlers(services),
})
