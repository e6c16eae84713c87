import { readFile } from 'node:fs/promises'
import { EVENT_IDS } from '@shared/game/events'
import { version } from '../../../package.json'
import { writeInFolder } from '../folders'
import { digestOf, type Entry } from './entry'

// The first line vouches for the second. A cache that is damaged, or is of another folder or version, counts as empty.

/** Raise it whenever an entry would be worked out differently. */
const ENTRY_VERSION = 2

const sealOf = (folder: string, body: string): string =>
  digestOf(JSON.stringify([version, ENTRY_VERSION, EVENT_IDS, folder]) + body)

export async function readCache(path: string, folder: string): Promise<Entry[]> {
  const [seal, body = ''] = (await readFile(path, 'utf8').catch(() => '')).split('\n')
  return seal === sealOf(folder, body) ? (JSON.parse(body) as Entry[]) : []
}

export async function writeCache(path: string, folder: string, entries: readonly Entry[]): Promise<void> {
  const body = JSON.stringify(entries)
  // Without it the next start is only slower.
  await writeInFolder(path, `${sealOf(folder, body)}\n${body}\n`).catch(() => undefined)
}
