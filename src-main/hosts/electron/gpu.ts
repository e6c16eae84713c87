import { app } from 'electron'
import type { App } from '../../app/app'
import { log } from '../../storage/log'

/** The choice is kept, so that a game opened by a double click does not bring the black window back. */
export const rememberNoGpu = ({ services }: App): Promise<void> =>
  services.settings.update((rest) => ({ ...rest, gpu: false })).catch((error) => log('Turning the GPU off', error))

export async function restartWithoutGpu(brunch: App): Promise<void> {
  await rememberNoGpu(brunch)
  // An AppImage's own files are gone once it has quit.
  app.relaunch({ execPath: process.env.APPIMAGE ?? process.execPath, args: [...process.argv.slice(1), '--no-gpu'] })
  app.quit()
}
