import { randomBytes } from 'node:crypto'
import { statSync, type Stats } from 'node:fs'
import { readdir, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { asProblem, Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { say } from '@shared/text/text'
import { guarded } from '@shared/text/edition'
import { makeReplayFile, parseReplayFile, REPLAY_EXTENSION } from '../formats/replay-file'
import { decodeText } from './decode'
import { diskProblem, makeFolder, patiently, readLimited, replaceFile, writeAtomically } from './disk'
import { digestOf, type FileFacts } from './index/entry'

const BIN = 'Deleted games'

const isGameName = (name: string): boolean => name.toLowerCase().endsWith(REPLAY_EXTENSION) && !name.startsWith('.')

const nameOf = (record: GameRecord, tag: string): string => `${fileStem(record)} ${tag.slice(0, 10)}${REPLAY_EXTENSION}`

const stampOf = ({ ino, size, mtimeMs }: Stats): string => `${ino} ${size} ${mtimeMs}`

const missingFolder = (path: string): Problem =>
  new Problem(
    'library-missing',
    say(
      `The library folder ${guarded(path)} is missing. Plug its drive back in, or choose another folder on the Games tab.`,
      `找不到牌局資料夾 ${guarded(path)}。請接回它所在的磁碟，或到「牌局」分頁改用其他資料夾。`,
    ),
  )

/** A folder with one replay file a game. A game's id is its file name. */
export class GameFolder {
  private readonly listeners: ((id?: string) => void)[] = []
  private binFolder?: GameFolder
  /** Opening a game asks for it several times in a row, and a large one is slow to parse. */
  private latest?: { digest: string; record: GameRecord }

  /** A folder that the user chose is never made: if it is not there, its drive is probably unplugged. */
  constructor(
    private path: string,
    private isChosen = false,
  ) {}

  get folder(): string {
    return this.path
  }

  /** It lies inside the library, so a game goes there and back by a rename. */
  get bin(): GameFolder {
    return (this.binFolder ??= new GameFolder(join(this.path, BIN)))
  }

  /** Uses another folder from now on. No file is moved. */
  switchTo(path: string): void {
    this.path = path
    this.isChosen = true
    this.binFolder?.switchTo(join(path, BIN))
    this.tell()
  }

  /** Says so if the chosen folder is not there. */
  async missing(): Promise<Problem | undefined> {
    return this.isChosen && !(await stat(this.path).catch(() => undefined)) ? missingFolder(this.path) : undefined
  }

  /** Hears of a game that may have changed, or with no id that any may have. */
  onChange(listener: (id?: string) => void): void {
    this.listeners.push(listener)
  }

  /** Takes word of a change from outside. Not every system says which file it was. */
  noticeName(name: string | null): void {
    if (name !== null && isGameName(name)) this.tell(name)
    else if (name === null || name === basename(this.path)) this.tell()
  }

  pathOf(id: string): string {
    return join(this.path, id)
  }

  /** The id of a file that lies in the library. */
  idOf(path: string): string | undefined {
    return dirname(resolve(path)) === resolve(this.path) && isGameName(basename(path)) ? basename(path) : undefined
  }

  async ids(): Promise<string[]> {
    const names = await readdir(this.path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return []
      throw diskProblem(error, 'read', this.path)
    })
    return names.filter(isGameName)
  }

  async factsOf(id: string): Promise<FileFacts | undefined> {
    const stats = await stat(this.pathOf(id)).catch(() => undefined)
    return stats && { id, stamp: stampOf(stats), time: stats.mtimeMs }
  }

  /** Changes whenever the file does. Undefined if there is no such file. */
  async stamp(id: string): Promise<string | undefined> {
    return (await this.factsOf(id))?.stamp
  }

  async textOf(id: string): Promise<string> {
    return decodeText(await readLimited(this.pathOf(id)))
  }

  parse(text: string): { digest: string; record: GameRecord } {
    const digest = digestOf(text)
    if (this.latest?.digest !== digest) this.latest = { digest, record: parseReplayFile(text) }
    return this.latest
  }

  async read(id: string): Promise<GameRecord> {
    const bytes = await readLimited(this.pathOf(id))
    try {
      return this.parse(decodeText(bytes)).record
    } catch (error) {
      throw asProblem(error).within(id)
    }
  }

  async write(id: string, record: GameRecord): Promise<void> {
    await this.writeText(id, makeReplayFile(record))
  }

  /** Writes a game only if its file still has the stamp `expected`. Gives the new stamp if it did. */
  async replace(id: string, record: GameRecord, expected: string | undefined): Promise<string | undefined> {
    await this.prepare()
    const written = await replaceFile(this.pathOf(id), makeReplayFile(record), () => {
      const stats = statSync(this.pathOf(id), { throwIfNoEntry: false })
      return !stats || stampOf(stats) === expected
    })
    this.tell(id)
    return written && stampOf(written)
  }

  /** The files that the one with this stamp may have been renamed to: the same file, or one of the same size. */
  async lookalikes(stamp: string): Promise<{ id: string; isSameFile: boolean }[]> {
    const [file, size] = stamp.split(' ')
    const all = await Promise.all((await this.ids()).map((id) => this.factsOf(id)))
    const alike = all.flatMap((facts) => {
      const [itsFile, itsSize] = facts?.stamp.split(' ') ?? []
      return facts && (itsFile === file || itsSize === size) ? [{ id: facts.id, isSameFile: itsFile === file }] : []
    })
    return alike.sort((a, b) => Number(b.isSameFile) - Number(a.isSameFile))
  }

  /** A name for a new game. It is random, so that two computers that share the folder never pick the same. */
  newId(record: GameRecord): string {
    return nameOf(record, randomBytes(5).toString('hex'))
  }

  /** Takes a game in. It is named after its content, so one that was taken in before is found again, notes and all. */
  async add(record: GameRecord): Promise<string> {
    return (await this.addIfNew(record)).id
  }

  /** `holding` may find the same content under another name. */
  async addIfNew(
    record: GameRecord,
    holding?: (digest: string) => Promise<string | undefined>,
  ): Promise<{ id: string; duplicate: boolean }> {
    const text = makeReplayFile(record)
    const digest = digestOf(text)
    const twin = await holding?.(digest)
    if (twin) return { id: twin, duplicate: true }
    let id = nameOf(record, digest)
    if (await this.stamp(id)) {
      if (await this.read(id).then(Boolean, () => false)) return { id, duplicate: true }
      id = this.newId(record)
    }
    this.latest = { digest, record }
    await this.writeText(id, text)
    return { id, duplicate: false }
  }

  /** `id`, or a name like it that no file here has. */
  async freeId(id: string): Promise<string> {
    const stem = id.slice(0, -REPLAY_EXTENSION.length)
    let free = id
    for (let nth = 2; await this.stamp(free); nth++) free = `${stem} (${nth})${REPLAY_EXTENSION}`
    return free
  }

  /** Moves a game to a folder on the same disk, and gives its id there. It never replaces a file. */
  async handOver(id: string, to: GameFolder): Promise<string> {
    const free = await to.freeId(id)
    await this.prepare()
    await to.prepare()
    try {
      await patiently(() => rename(this.pathOf(id), to.pathOf(free)))
    } catch (error) {
      throw diskProblem(error, 'write', this.pathOf(id))
    }
    this.tell(id)
    to.tell(free)
    return free
  }

  async destroy(id: string): Promise<void> {
    await patiently(() => rm(this.pathOf(id), { force: true })).catch((error) => {
      throw diskProblem(error, 'write', this.pathOf(id))
    })
    this.tell(id)
  }

  private async prepare(): Promise<void> {
    const missing = await this.missing()
    if (missing) throw missing
    if (!this.isChosen) await makeFolder(this.path)
  }

  private async writeText(id: string, text: string): Promise<void> {
    await this.prepare()
    await writeAtomically(this.pathOf(id), text)
    this.tell(id)
  }

  private tell(id?: string): void {
    for (const listener of this.listeners) listener(id)
  }
}

const MAX_STEM_CHARACTERS = 50

/** A file name, less its extension, that every system accepts whatever the title and names hold. */
export function fileStem({ date, title, players }: GameRecord): string {
  const words = [date, title || players.map((player) => player.name ?? player.colour).join(' ')].join(' ')
  const plain = words
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}\p{M}_-]+/gu, ' ')
    .replace(/^[\s-]+/, '')
  const stem = [...plain].slice(0, MAX_STEM_CHARACTERS).join('').trim()
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem)
  return stem === '' || reservedOnWindows ? `game ${stem}`.trim() : stem
}
