import type { Opened } from '@shared/api/games'
import { asProblem, type ProblemData } from '@shared/text/problem'
import { questionNotes } from '@shared/record/author-questions'
import type { GameRecord } from '@shared/record/record'
import { readGame, readGameFile, type ReadGame } from '../storage/read-game'
import { isCopyOf } from '../storage/twins'
import type { Client } from './client'
import { houseRules, type Services } from './services'

/** A file that a window sent. However a game's text arrives, it is played with the store's cards unless it names its own. */
export const readUpload = (services: Services, base64: string, encoding?: string): ReadGame =>
  readGame(Buffer.from(base64, 'base64'), houseRules(services).cards, {
    encoding,
    systemLanguage: services.systemLanguage,
  })

const opened = (id: string, { record, warnings }: ReadGame): Opened => ({
  id,
  warnings,
  ...(questionNotes(record).length > 0 && { isLesson: true }),
})

/** An opened game is copied into the library, so that the user's own file is never written to. */
export async function takeIn(
  services: Services,
  { record, warnings }: { record: GameRecord; warnings: ProblemData[] },
): Promise<Opened> {
  await services.index.current()
  const { id } = await addUnlessKept(services, record)
  services.windows.tellAll('library.changed', null)
  return opened(id, { record, warnings })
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
      emit('games.opened', id ? opened(id, game) : await takeIn(services, game))
    } catch (error) {
      emit('problem', asProblem(error).toJSON())
    }
  }
}

type Library = Pick<Services, 'library' | 'index' | 'gameStore'>

/** Takes a game in, unless it adds nothing to one of those that the index has read so far. */
export function addUnlessKept({ library, index }: Library, record: GameRecord) {
  return library.addIfNew(
    record,
    async () => (await index.alike(record)).find((kept) => isCopyOf(record, kept.record))?.id,
  )
}

/** Brings a game out of the bin. If it was imported again meanwhile, the library keeps the copy that holds the other. */
export async function restoreGame({ library, index, gameStore }: Library, id: string): Promise<void> {
  const unsaved = await gameStore.flush()
  // A damaged file is restored as it is, and a game with unsaved edits is no mere copy.
  const record = unsaved ? undefined : await library.bin.read(id).catch(() => undefined)
  await index.complete()
  const alike = record ? await index.alike(record) : []
  if (record && alike.some((kept) => isCopyOf(record, kept.record))) return library.bin.destroy(id)
  await library.bin.handOver(id, library)
  for (const kept of alike) {
    if (!record || !isCopyOf(kept.record, record)) continue
    await gameStore.forget(kept.id)
    await library.handOver(kept.id, library.bin)
  }
}
