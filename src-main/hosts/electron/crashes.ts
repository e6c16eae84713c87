import { app, dialog, type BrowserWindow } from 'electron'
import { say, type Language } from '@shared/text/text'
import type { App } from '../../app/app'
import { log, logPath } from '../../storage/log'

/** Crashes this close together are taken to have one cause. */
const STREAK_MS = 30_000
const RELOADS = 2

const KEEPS_CRASHING = say('The window keeps crashing.', '視窗一直當掉。')
const whereToLook = (path: string) =>
  say(`A graphics driver is the usual cause. The log is ${path}`, `通常是顯示卡驅動程式的問題。記錄檔位於 ${path}`)
const WITHOUT_GPU = say('Restart without the graphics card', '不使用顯示卡，重新啟動')
const QUIT = say('Quit', '結束')

export async function giveUp(window: BrowserWindow, brunch: App, language: Language): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: KEEPS_CRASHING[language],
    detail: whereToLook(logPath(brunch.services.home))[language],
    buttons: [WITHOUT_GPU[language], QUIT[language]],
    cancelId: 1,
    noLink: true,
  })
  if (response === 0) await restartWithoutGpu(brunch)
  else app.quit()
}

interface Revival {
  crashed(): void
  /** For when the screen itself may be the cause. */
  startOver(): void
  giveUp(): void
}

/** The work lives in this process, so a new renderer only has to ask for it again. */
export function reviveAfterCrash(window: BrowserWindow, revival: Revival): void {
  const page = window.webContents
  let crashes: number[] = []
  page.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    log(`The window crashed (${reason}, exit code ${exitCode}) at ${page.getURL().replace(/^[^#]*#?/, '')}`)
    revival.crashed()
    crashes = [...crashes.filter((at) => performance.now() - at < STREAK_MS), performance.now()]
    // Loading from inside this event can bring down the main process.
    setTimeout(() => {
      if (window.isDestroyed()) return
      if (crashes.length <= RELOADS) page.reload()
      else if (crashes.length === RELOADS + 1) revival.startOver()
      else revival.giveUp()
    })
  })
  window.on('unresponsive', () => log('The window stopped responding'))
  page.on('console-message', (event, ...older: unknown[]) => {
    // Up to Electron 34 the details were arguments, and an error was level 3.
    const { level = older[0], message = older[1] } = event as { level?: unknown; message?: unknown }
    if (level === 'error' || level === 3) log('Error in the window', message)
  })
}

/** The choice is kept, so that a game opened by a double click does not bring the black window back. */
export const rememberNoGpu = ({ services }: App): Promise<void> =>
  services.settings.update((rest) => ({ ...rest, gpu: false })).catch((error) => log('Turning the GPU off', error))

export async function restartWithoutGpu(brunch: App): Promise<void> {
  await rememberNoGpu(brunch)
  // An AppImage's own files are gone once it has quit.
  app.relaunch({ execPath: process.env.APPIMAGE ?? process.execPath, args: [...process.argv.slice(1), '--no-gpu'] })
  app.quit()
}
