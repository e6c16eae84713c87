import type { Opened } from '@shared/api/games'
import { asProblem, type ProblemData } from '@shared/problem'
import type { GameRecord } from '@shared/record'
import { readGameFile } from '../library/read-game'
import type { Client } from './client'
import type { Services } from './services'

/** An opened game is copied into the library, so that the user's own file is never written to. */
export async function takeIn(
  { library, windows }: Services,
  { record, warnings }: { record: GameRecord; warnings: ProblemData[] },
): Promise<Opened> {
  const id = await library.add(record)
  windows.tellAll('library.changed', null)
  return { id, warnings }
}

/** Opens files that the user picked or named on the command line. One bad file does not stop the rest. */
export async function openPaths(services: Services, paths: readonly string[], emit: Client['emit']): Promise<void> {
  for (const path of paths) {
    try {
      const game = await readGameFile(path)
      const id = services.library.idOf(path)
      emit('games.opened', id ? { id, warnings: game.warnings } : await takeIn(services, game))
    } catch (error) {
      emit('problem', asProblem(error).toJSON())
    }
  }
}
