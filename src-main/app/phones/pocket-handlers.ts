import { zipSync } from 'fflate/browser'
import type { pocketRoutes } from '@shared/api/pocket'
import { setupOf } from '@shared/settings/store-setup'
import { folderWithin, POCKET_NAME, pocketFiles, writePocket } from '../../storage/pocket-files'
import { saveFile } from '../client'
import type { Handlers, Services } from '../services'

export const pocketHandlers = ({ settings }: Services): Handlers<typeof pocketRoutes> => ({
  'pocket.export': async (_, { client }) => {
    const files = await pocketFiles(setupOf(settings.value))
    if (!client.pickers) {
      const zip = zipSync({ [POCKET_NAME]: Object.fromEntries(files) })
      return { saved: await saveFile(client, `${POCKET_NAME}.zip`, Buffer.from(zip)) }
    }
    const picked = await client.pickers.pickFolder()
    if (picked === undefined) return { saved: false }
    const folder = await folderWithin(picked)
    await writePocket(folder, files)
    return { saved: true, folder }
  },
})
