import { createHash, randomBytes } from 'node:crypto'
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { asProblem } from '@shared/problem'
import type { GameRecord } from '@shared/record'
import { decodeText } from './decode'
import { diskProblem, readLimited } from './disk'
import { fileStem } from './file-names'
import { writeInFolder } from './folders'
import { makeReplayFile, parseReplayFile, REPLAY_EXTENSION } from './replay-file'

const isGameName = (name: string): boolean => name.toLowerCase().endsWith(REPLAY_EXTENSION) && !name.startsWith('.')

const nameOf = (record: GameRecord, tag: string): string => `${fileStem(record)} ${tag.slice(0, 10)}${REPLAY_EXTENSION}`

/** The library: a folder with one replay file a game. A game's id is its file name. */
export class GameFolder {
  constructor(readonly folder: string) {}

  /** The id of a file that lies in the library. */
  idOf(path: string): string | undefined {
    return dirname(resolve(path)) === resolve(this.folder) && isGameName(basename(path)) ? basename(path) : undefined
  }

  /** Changes whenever the file does. Undefined if there is no such file. */
  async stamp(id: string): Promise<string | undefined> {
    const stats = await stat(join(this.folder, id)).catch(() => undefined)
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`
  }

  async read(id: string): Promise<GameRecord> {
    const bytes = await readLimited(join(this.folder, id))
    try {
      return parseReplayFile(decodeText(bytes))
    } catch (error) {
      throw asProblem(error).within(id)
    }
  }

  async write(id: string, record: GameRecord): Promise<void> {
    await writeInFolder(join(this.folder, id), makeReplayFile(record))
  }

  /** A name for a new game. It is random, so that two computers that share the folder never pick the same. */
  newId(record: GameRecord): string {
    return nameOf(record, randomBytes(5).toString('hex'))
  }

  /** Takes a game in. It is named after its content, so one that was taken in before is found again, notes and all. */
  async add(record: GameRecord): Promise<string> {
    let id = nameOf(record, createHash('sha256').update(makeReplayFile(record)).digest('hex'))
    if (await this.stamp(id)) {
      if (await this.read(id).then(Boolean, () => false)) return id
      id = this.newId(record)
    }
    await this.write(id, record)
    return id
  }

  async newestFirst(): Promise<string[]> {
    const names = await readdir(this.folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return []
      throw diskProblem(error, 'read', this.folder)
    })
    const changedAt = async (id: string) => (await stat(join(this.folder, id)).catch(() => undefined))?.mtimeMs ?? 0
    const games = await Promise.all(names.filter(isGameName).map(async (id) => ({ id, time: await changedAt(id) })))
    return games.sort((a, b) => b.time - a.time).map(({ id }) => id)
  }
}
