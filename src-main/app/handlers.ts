import type { ROUTES } from '@shared/api'
import { draftHandlers, windowHandlers } from './window/handlers'
import { entryHandlers } from './entry/handlers'
import { refereeHandlers } from './referee/handlers'
import { gameHandlers } from './games/handlers'
import { libraryHandlers } from './library/handlers'
import { learnHandlers } from './learn/handlers'
import { practiceHandlers } from './practice/handlers'
import { reviewHandlers } from './review/handlers'
import { rulesHandlers } from './rules/handlers'
import type { Handlers, Services } from './services'
import { shareHandlers } from './share/handlers'
import { studyHandlers } from './games/study-handlers'
import { storeHandlers } from './shop/store-handlers'
import { teachHandlers } from './shop/teach-handlers'

/** The kiosk answers its own routes, and stands in front of all the others. */
export type StaffMethod = Exclude<keyof typeof ROUTES, `kiosk.${string}`>

export const allHandlers = (
  services: Services,
  draftsFolder = services.home,
): Handlers<Pick<typeof ROUTES, StaffMethod>> => ({
  ...windowHandlers(services),
  ...storeHandlers(services),
  ...teachHandlers(services),
  ...gameHandlers(services),
  ...studyHandlers(services),
  ...reviewHandlers(services),
  ...libraryHandlers(services),
  ...shareHandlers(services),
  ...learnHandlers(services),
  ...practiceHandlers(services),
  ...refereeHandlers(services),
  ...entryHandlers(services),
  ...rulesHandlers(services),
  ...draftHandlers(services, draftsFolder),
})
