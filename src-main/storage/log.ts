import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'

export const MAX_LOG_BYTES = 256 * 1024
const MAX_ENTRY_CHARACTERS = 4000

export const logPath = (home: string): string => join(home, 'log.txt')

let path: string | undefined

/** Until a host calls this, nothing is logged. */
export function startLog(home: string): void {
  path = logPath(home)
}

/** Writes at once, since the process may be about to end. A full log replaces the one before it. */
export function log(event: string, error?: unknown): void {
  if (!path) return
  const words = error === undefined ? event : `${event}: ${typeof error === 'string' ? error : inspect(error)}`
  const entry = `${new Date().toISOString()} ${words.slice(0, MAX_ENTRY_CHARACTERS).replace(/\r\n?|\n/g, '\n  ')}\n`
  try {
    if (!existsSync(dirname(path))) mkdirSync(dirname(path))
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
    if (size + Buffer.byteLength(entry) > MAX_LOG_BYTES) renameSync(path, join(dirname(path), 'log.old.txt'))
    appendFileSync(path, entry)
  } catch {
    // A full disk must not stop the app.
    process.stderr.write(entry)
  }
}
