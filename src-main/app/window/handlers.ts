import type { windowRoutes } from '@shared/api/window'
import { version } from '../../../package.json'
import { desktopOf } from '../client'
import type { Handlers, Services } from '../services'

export const windowHandlers = ({ settings, systemLanguage, windows }: Services): Handlers<typeof windowRoutes> => ({
  'window.start': (_, { client }) => {
    windows.add(client)
    const { pickers, greeting } = client
    client.greeting = undefined
    return { version, settings: settings.value, systemLanguage, nativePickers: pickers !== undefined, greeting }
  },
  'settings.change': async (change) => {
    await settings.update((current) => ({ ...current, ...change }))
    return settings.value
  },
  'log.show': async (_, { client }) => {
    await desktopOf(client).showLog()
    return null
  },
})
