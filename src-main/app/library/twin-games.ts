import type { GameRecord } from '@shared/record/record'
import { isCopyOf } from '../../storage/twins'
import type { Services } from '../services'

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
