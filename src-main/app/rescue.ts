import type { GameStore } from '../storage/game-store'
import { GameFolder } from '../storage/game-folder'

/** Writes the games that the library refused into another folder. It replaces no file there. */
export async function saveCopies(gameStore: GameStore, folder: string): Promise<void> {
  const copies = new GameFolder(folder)
  for (const { id, record } of gameStore.unsavedGames) await copies.write(await copies.freeId(id), record)
}
