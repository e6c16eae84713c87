import { join } from 'node:path'
import type { CheckedParamsOf, Method, ResultOf } from '@shared/api'
import type { Problem } from '@shared/text/problem'
import type { Language } from '@shared/text/text'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import { GameStore } from '../storage/game-store'
import { clearTemporaryFiles, makeFolder } from '../storage/disk'
import { watchFolder } from '../storage/folder-watch'
import { GameFolder } from '../storage/game-folder'
import { GameIndex } from '../storage/index/game-index'
import { log } from '../storage/log'
import { ProgressFile } from '../storage/progress-file'
import { openSettings, type SettingsFile } from '../storage/home'
import type { Client } from './client'
import { playSample, sampleNamed } from './samples'
import { Windows } from './windows'

/** What the handlers share. */
export interface Services {
  /** The folder that holds the settings, progress and, by default, the library. */
  home: string
  systemLanguage: Language
  settings: SettingsFile
  progress: ProgressFile
  library: GameFolder
  index: GameIndex
  gameStore: GameStore
  windows: Windows
  /** Shows a problem that belongs to no call. */
  report(problem: Problem): void
  /** Work that has to finish before the process ends. */
  beforeClose: (() => Promise<unknown>)[]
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

export interface Call {
  client: Client
  /** Aborted when the window cancels the call or closes. */
  signal: AbortSignal
}

export type Handlers<Routes> = {
  [M in keyof Routes & Method]: (params: CheckedParamsOf<M>, call: Call) => ResultOf<M> | Promise<ResultOf<M>>
}

/** The card set and options that new games, lessons and drills use. */
export const houseRules = ({ settings }: Pick<Services, 'settings'>): { cards: CardSet; options: Options } => ({
  cards: settings.value.cards ?? STAND_INS,
  options: settings.value.options ?? DEFAULT_OPTIONS,
})
