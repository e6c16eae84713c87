import { existsSync, watch, type FSWatcher } from 'node:fs'
import { dirname } from 'node:path'
import type { GameFolder } from './game-folder'

const SETTLE_MS = 200

/** Tells a game folder of changes from outside, and calls `settled` at most once in a while. Returns how to stop. */
export function watchFolder(games: GameFolder, settled: () => void): () => void {
  let watcher: FSWatcher | undefined
  let timer: NodeJS.Timeout | undefined
  let isStopped = false
  let wasThere = true

  function settle(): void {
    timer = undefined
    // The folder may have been moved, deleted or made since.
    start()
    settled()
  }

  function start(): void {
    const before = watcher
    const exists = existsSync(games.folder)
    try {
      watcher = watch(exists ? games.folder : dirname(games.folder), { persistent: false }, (_, name) => {
        if (exists) games.noticeName(name)
        else if (existsSync(games.folder)) games.noticeName(null)
      }).on('error', () => games.noticeName(null))
    } catch {
      // Where a folder cannot be watched, a change shows when its game or the list is next asked for.
      watcher = undefined
    }
    before?.close()
    if (exists && !wasThere) games.noticeName(null)
    wasThere = exists
  }

  games.onChange(() => {
    if (!isStopped) timer ??= setTimeout(settle, SETTLE_MS).unref()
  })
  start()
  return () => {
    isStopped = true
    clearTimeout(timer)
    watcher?.close()
  }
}
