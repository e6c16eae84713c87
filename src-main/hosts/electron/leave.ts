import { join } from 'node:path'
import { asProblem, type Problem } from '@shared/text/problem'
import { say, type Language } from '@shared/text/text'
import {
  app,
  dialog,
  powerMonitor,
  type BrowserWindow,
  type Event,
  type MessageBoxOptions,
  type OpenDialogOptions,
} from 'electron'
import type { App } from '../../app/app'
import { log } from '../../storage/log'

const notSaved = (games: number) =>
  say(
    `Your latest changes to ${games === 1 ? 'a game' : `${games} games`} could not be saved.`,
    `有 ${games} 場牌局的最新修改無法儲存。`,
  )
const SAVE_COPIES = say('Save copies elsewhere…', '另存到其他資料夾…')
const LOSE = say('Quit and lose them', '放棄修改並結束')
const RESCUE_FOLDER = say('Jungle Brunch unsaved games', 'Jungle Brunch 未儲存的牌局')
const STAY = say('Keep working', '先不要結束')

/** Whether the app may end. Once the window has gone, there is nothing to stay for. */
async function mayLeave({ services }: App, language: Language, window?: BrowserWindow): Promise<boolean> {
  const { gameStore } = services
  const ask = (box: MessageBoxOptions) => (window ? dialog.showMessageBox(window, box) : dialog.showMessageBox(box))
  const pick = (box: OpenDialogOptions) => (window ? dialog.showOpenDialog(window, box) : dialog.showOpenDialog(box))

  let copyFailure: Problem | undefined
  for (let failure = await gameStore.flush(); failure; failure = await gameStore.flush()) {
    const choices = window ? [SAVE_COPIES, LOSE, STAY] : [SAVE_COPIES, LOSE]
    const { response } = await ask({
      type: 'warning',
      message: notSaved(gameStore.unsavedGames.length)[language],
      detail: (copyFailure ?? failure).text[language],
      buttons: choices.map((choice) => choice[language]),
      defaultId: 0,
      // Escape never loses work.
      cancelId: window ? 2 : 0,
      noLink: true,
    })
    if (choices[response] === STAY) return false
    if (choices[response] === LOSE) {
      log('The user chose to quit without saving', failure.message)
      return true
    }
    const [folder] = (await pick({ properties: ['openDirectory', 'createDirectory'] })).filePaths
    if (!folder) continue
    copyFailure = await gameStore.saveCopies(folder).then(() => undefined, asProblem)
    if (!copyFailure) return true
  }
  return true
}

/** The app ends once all is saved, or the user has said what to do about what is not. */
export function guardLeaving(window: BrowserWindow, brunch: App, language: () => Language): void {
  let state: 'working' | 'asking' | 'agreed' = 'working'

  async function askThenQuit(): Promise<void> {
    state = 'asking'
    state = (await mayLeave(brunch, language(), window)) ? 'agreed' : 'working'
    if (state === 'agreed') app.quit()
  }

  window.on('close', (event) => {
    if (event.defaultPrevented || state === 'agreed' || brunch.services.gameStore.unsavedGames.length === 0) return
    event.preventDefault()
    if (state === 'working') void askThenQuit()
  })

  // Windows sends no quit event as it shuts down. The system is held back only until the app has ended.
  async function endWithSession(event?: Event): Promise<void> {
    event?.preventDefault()
    try {
      if (state !== 'agreed' && (await brunch.services.gameStore.flush())) {
        // Nobody may be there to ask.
        await brunch.services.gameStore.saveCopies(join(app.getPath('documents'), RESCUE_FOLDER[language()]))
        state = 'agreed'
      }
    } catch (error) {
      log('Copying the unsaved games', error)
    }
    app.quit()
  }
  window.on('query-session-end', (event) => void endWithSession(event))
  powerMonitor.on('shutdown', (event?: Event) => void endWithSession(event))

  async function finish(): Promise<void> {
    await brunch.close().catch((error) => log('Closing', error))
    // A save that was under way as the window closed may have failed since.
    if (state !== 'agreed') await mayLeave(brunch, language())
    log('Quit')
  }

  let finishing: Promise<void> | undefined
  app.on('will-quit', (event) => {
    event.preventDefault()
    finishing ??= finish().finally(() => app.exit())
  })
}
