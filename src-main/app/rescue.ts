import type { Desk } from '../library/desk'
import { GameFolder } from '../library/game-folder'

/** Writes the games that the library refused into another folder. It replaces no file there. */
export async function saveCopies(desk: Desk, folder: string): Promise<void> {
  const copies = new GameFolder(folder)
  for (const { id, record } of desk.unsavedGames) await copies.write(await copies.freeId(id), record)
}
