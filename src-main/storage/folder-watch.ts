import { stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import Watchpack from 'watchpack'
import { clearTemporaryFiles } from './disk'
import type { GameFolder } from './game-folder'

const SETTLE_MS = 200
const LOOK_EVERY_MS = 1000

/** Tells a game folder of changes from outside, and calls `settled` at most once in a while. Returns how to stop. */
export function watchFolder(games: GameFolder, settled: () => void): () => void {
  let watcher: { close(): void } | undefined
  let watched: string | undefined
  let timer: NodeJS.Timeout | undefined
  let isLooking = false
  let isStopped = false

  function start(folder: string) {
    const notice = (path: string) => games.noticeName(path === folder ? null : basename(path))
    const started = new Watchpack({
      persistent: false,
      ignored: (path) => ![path, dirname(path)].some((own) => resolve(own) === folder),
    })
    started.on('change', notice).on('remove', notice)
    started.watch({ directories: [folder], startTime: Date.now() })
    for (const each of [games, games.bin]) void clearTemporaryFiles(each.folder)
    return started
  }

  /** No event tells of a drive that comes or goes, nor on Windows of the watched folder's own renaming. */
  async function look(): Promise<void> {
    if (isLooking) return
    isLooking = true
    const folder = resolve(games.folder)
    const stats = await stat(folder).catch(() => undefined)
    isLooking = false
    const found = `${folder} ${stats?.dev} ${stats?.ino}`
    if (isStopped || found === watched) return
    watcher?.close()
    watcher = stats?.isDirectory() ? start(folder) : undefined
    if (watched) games.noticeName(null)
    watched = found
  }

  function settle(): void {
    timer = undefined
    void look()
    settled()
  }

  games.onChange(() => {
    if (!isStopped) timer ??= setTimeout(settle, SETTLE_MS).unref()
  })
  const looking = setInterval(look, LOOK_EVERY_MS).unref()
  void look()
  return () => {
    isStopped = true
    clearTimeout(timer)
    clearInterval(looking)
    watcher?.close()
  }
}
