import type { windowRoutes } from '@shared/api/window'
import { openDraftsFile } from '../../storage/home'
import { desktopOf } from '../client'
import type { Handlers, Services } from '../services'
import { keptDraftHandlers, startHandlers } from './start-handlers'

export const windowHandlers = (services: Services): Handlers<typeof windowRoutes> => ({
  ...startHandlers(services),
  'log.show': async (_, { client }) => {
    await desktopOf(client).showLog()
    return null
  },
})

export const draftHandlers = (services: Services, folder: string) =>
  keptDraftHandlers(services, () => openDraftsFile(folder, services.report))
