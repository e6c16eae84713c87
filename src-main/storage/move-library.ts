import { access, constants, readFile, realpath, stat, utimes } from 'node:fs/promises'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { diskProblem, makeFolder, writeAtomically } from './disk'
import { GameFolder } from './game-folder'

/** Copies games between two folders, which may be on different disks. Nothing there is replaced. */
class Removal {
  private readonly copied = new Map<string, string | undefined>()

  constructor(
    private readonly from: GameFolder,
    private readonly to: GameFolder,
  ) {}

  /** Copies whatever is new or has changed since the last call. */
  async copy(): Promise<void> {
    for (const id of await this.from.ids()) {
      const stamp = await this.from.stamp(id)
      if (!stamp || this.copied.get(id) === stamp) continue
      const source = this.from.pathOf(id)
      try {
        if (!(await stat(source)).isFile()) continue
        await this.copyFile(id, source)
      } catch (error) {
        throw diskProblem(error, 'read', source)
      }
      this.copied.set(id, stamp)
    }
  }

  private async copyFile(id: string, source: string): Promise<void> {
    const bytes = await readFile(source)
    if ((await readFile(this.to.pathOf(id)).catch(() => undefined))?.equals(bytes)) return
    const target = this.to.pathOf(await this.to.freeId(id))
    await makeFolder(this.to.folder)
    await writeAtomically(target, bytes)
    // An undated game is listed by the time of its file. Not every disk lets that be set.
    const { atime, mtime } = await stat(source)
    await utimes(target, atime, mtime).catch(() => undefined)
  }

  async clear(): Promise<void> {
    for (const [id, stamp] of this.copied) if ((await this.from.stamp(id)) === stamp) await this.from.destroy(id)
  }
}

const realPath = (path: string): Promise<string> => realpath(path).catch(() => path)

/**
 * Points the library at another folder. With `bring`, every game is copied first, and the originals go only once
 * `remember` has stored the new place: whenever this stops, the folder in use holds all the games.
 */
export async function moveLibrary(
  library: GameFolder,
  path: string,
  bring: boolean,
  remember: () => Promise<void>,
): Promise<void> {
  const [from, to] = [new GameFolder(await realPath(library.folder)), new GameFolder(await realPath(path))]
  if (from.folder === to.folder) return
  if (to.folder === from.bin.folder || to.bin.folder === from.folder) {
    throw new Problem('bad-folder', say('The bin cannot be the library.', '不能把垃圾桶當成牌局資料夾。'))
  }
  const missing = bring && (await library.missing())
  if (missing) throw missing
  await access(path, constants.W_OK).catch((error) => {
    throw diskProblem(error, 'write', path)
  })
  const removals = bring ? [new Removal(from, to), new Removal(from.bin, to.bin)] : []
  for (const removal of removals) await removal.copy()
  await remember()
  library.switchTo(path)
  for (const removal of removals) {
    await removal.copy()
    await removal.clear()
  }
  library.noticeName(null)
}
