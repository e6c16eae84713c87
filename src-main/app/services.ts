import { join } from 'node:path'
import type { CheckedParamsOf, Method, ResultOf } from '@shared/api'
import type { Problem } from '@shared/problem'
import type { Language } from '@shared/text'
import { Desk } from '../library/desk'
import { GameFolder } from '../library/game-folder'
import { ProgressFile } from '../library/progress-file'
import { openSettings, type SettingsFile } from '../library/settings-file'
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
  desk: Desk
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
  const report = (problem: Problem) => windows.tellOne('problem', problem.toJSON())
  const settings = await openSettings(home, report)
  settings.onChange((value) => windows.tellAll('settings.changed', value))
  const progress = await ProgressFile.open(home, report)
  const library = new GameFolder(join(home, 'games'))
  const desk = new Desk(library, {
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
  return { home, systemLanguage, settings, progress, library, desk, windows, report, beforeClose: [() => desk.flush()] }
}

export interface Call {
  client: Client
  /** Aborted when the window cancels the call or closes. */
  signal: AbortSignal
}

export type Handlers<Routes> = {
  [M in keyof Routes & Method]: (params: CheckedParamsOf<M>, call: Call) => ResultOf<M> | Promise<ResultOf<M>>
}
