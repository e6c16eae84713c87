import type { windowRoutes } from '@shared/api/window'
import { version } from '../../package.json'
import type { Handlers, Services } from './services'

export const windowHandlers = ({ settings, systemLanguage, windows }: Services): Handlers<typeof windowRoutes> => ({
  'window.start': (_, { client }) => {
    windows.add(client)
    return { version, settings: settings.value, systemLanguage, nativePickers: client.pickers !== undefined }
  },
  'settings.change': async (change) => {
    await settings.update((current) => ({ ...current, ...change }))
    return settings.value
  },
})
