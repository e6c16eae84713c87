import { join } from 'node:path'
import type { Problem } from '@shared/text/problem'
import type { Language } from '@shared/text/text'
import { GameStore } from '../storage/game-store'
import { clearTemporaryFiles, makeFolder } from '../storage/disk'
import { watchFolder } from '../storage/folder-watch'
import { GameFolder } from '../storage/game-folder'
import { GameIndex } from '../storage/index/game-index'
import { log } from '../storage/log'
import { ProgressFile } from '../storage/progress-file'
import { openSettings, type SettingsFile } from '../storage/home'
import { playSample, sampleNamed } from './samples'
import type { TableServices } from './table-services'
import { Windows } from './windows'

export { houseRules, type Call, type Handlers } from './table-services'

/** What the handlers share. */
export interface Services extends TableServices {
  /** The folder that holds the settings, progress and, by default, the library. */
  home: string
  settings: SettingsFile
  library: GameFolder
  index: GameIndex
  gameStore: GameStore
}

export async function startServices(
  home: string,
  systemLanguage: Language,
  windows = new Windows(),
): Promise<Services> {
  function report(problem: Problem): void {
    log(`Problem (${problem.code})`, problem.message)
    windows.tellOne('problem', problem.toJSON())
  }
  // A home that cannot be made is reported by the first save.
  await makeFolder(home).catch(() => undefined)
  await clearTemporaryFiles(home)
  const settings = await openSettings(home, report)
  settings.onChange((value) => windows.tellAll('settings.changed', value))
  const progress = await ProgressFile.open(home, report)
  const { libraryFolder } = settings.value
  const library = new GameFolder(libraryFolder ?? join(home, 'games'), libraryFolder !== undefined)
  // Settings that were out of reach at the start arrive later.
  settings.onLateRead(({ libraryFolder: folder }) => folder && library.switchTo(folder))
  const index = new GameIndex(library, () => windows.tellAll('library.changed', null), join(home, 'library.index'))
  const gameStore = new GameStore(library, {
    builtIn(id) {
      const sample = sampleNamed(id)
      return sample && playSample(sample)
    },
    changed(id) {
      windows.tellAll('games.changed', { id })
      windows.tellAll('library.changed', null)
    },
    report,
  })
  async function lookForLibrary(): Promise<void> {
    // A kiosk visit shares the windows, but not the library.
    if (settings.value.libraryFolder) windows.tellOfLibrary((await library.missing())?.toJSON() ?? null)
  }
  await lookForLibrary()
  const stopWatching = watchFolder(library, () => {
    void lookForLibrary()
    void gameStore.refresh()
    windows.tellAll('library.changed', null)
  })
  const beforeClose = [async () => stopWatching(), () => gameStore.flush(), () => index.close()]
  return { home, systemLanguage, settings, progress, library, index, gameStore, windows, report, beforeClose }
}
