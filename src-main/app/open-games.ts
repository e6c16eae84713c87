import type { Opened } from '@shared/api/games'
import { asProblem, type ProblemData } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { readGame, readGameFile, type ReadGame } from '../storage/read-game'
import type { Client } from './client'
import { houseRules } from './house-rules'
import type { Services } from './services'
import { addUnlessKept } from './library/twin-games'

/** A file that a window sent. However a game's text arrives, it is played with the store's cards unless it names its own. */
export const readUpload = (services: Services, base64: string, encoding?: string): ReadGame =>
  readGame(Buffer.from(base64, 'base64'), houseRules(services).cards, {
    encoding,
    systemLanguage: services.systemLanguage,
  })

/** An opened game is copied into the library, so that the user's own file is never written to. */
export async function takeIn(
  services: Services,
  { record, warnings }: { record: GameRecord; warnings: ProblemData[] },
): Promise<Opened> {
  await services.index.current()
  const { id } = await addUnlessKept(services, record)
  services.windows.tellAll('library.changed', null)
  return { id, warnings }
}

/** Opens files that the user picked or named on the command line. One bad file does not stop the rest. */
export async function openPaths(
  services: Services,
  paths: readonly string[],
  emit: Client['emit'],
  encoding?: string,
): Promise<void> {
  for (const path of paths) {
    try {
      const game = await readGameFile(path, houseRules(services).cards, {
        encoding,
        systemLanguage: services.systemLanguage,
      })
      const id = services.library.idOf(path)
      emit('games.opened', id ? { id, warnings: game.warnings } : await takeIn(services, game))
    } catch (error) {
      emit('problem', asProblem(error).toJSON())
    }
  }
}
