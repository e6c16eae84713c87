import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { EVENT_IDS } from '@shared/game/events'
import { asProblem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { version } from '../../../package.json'
import { writeInFolder } from '../disk'
import type { GameFolder } from '../game-folder'
import { twinKey } from '../twins'
import { digestOf, entryOf, isGame, type Entry, type FileFacts } from './entry'

// The first line vouches for the second. A cache that is damaged, or is of another folder or version, counts as empty.

/** Raise it whenever an entry would be worked out differently. */
const ENTRY_VERSION = 3

const sealOf = (folder: string, body: string): string =>
  digestOf(JSON.stringify([version, ENTRY_VERSION, EVENT_IDS, folder]) + body)

async function readCache(path: string, folder: string): Promise<Entry[]> {
  const [seal, body = ''] = (await readFile(path, 'utf8').catch(() => '')).split('\n')
  return seal === sealOf(folder, body) ? (JSON.parse(body) as Entry[]) : []
}

/** How long a caller waits for changed files to be read, before it makes do with what is known. */
const PATIENCE_MS = 250
/** Some shared folders send no word of a change, so a listing older than this is made again when it is asked for. */
const LISTING_MS = 10_000
const TELL_EVERY_MS = 500
const SAVE_AFTER_MS = 15_000
const STATS_AT_ONCE = 100
/** Between batches, so that looking over a large folder leaves the processor to a search. */
const BREATH_MS = 20
/** A look over more files than this cannot end within a caller's patience. */
const LARGE_FOLDER = (STATS_AT_ONCE * PATIENCE_MS) / BREATH_MS

/** What is known of every game in a folder. The files are the truth: this is only a faster way to ask them. */
export class GameIndex {
  private readonly entries = new Map<string, Entry>()
  private readonly twins = new Map<string, Set<string>>()
  private sorted?: Entry[]
  private readonly suspects = new Set<string>()
  private toRead: FileFacts[] = []
  private listedAt = -Infinity
  private loaded?: Promise<void>
  private working?: Promise<void>
  private saveTimer?: NodeJS.Timeout
  private isNews = false
  private isClosed = false

  constructor(
    private readonly games: GameFolder,
    private readonly changed: () => void = () => undefined,
    private readonly cachePath?: string,
  ) {
    games.onChange((id) => {
      if (id === undefined) this.listedAt = -Infinity
      else if (this.loaded) this.suspects.add(id)
    })
  }

  get unread(): number {
    return this.toRead.length
  }

  /** The entries, the latest saved first. It answers soon, even if files remain to be read. */
  async current(): Promise<readonly Entry[]> {
    await this.load()
    const isBusy = this.toRead.length > STATS_AT_ONCE || (this.entries.size > LARGE_FOLDER && this.suspects.size === 0)
    const isRoutine = this.suspects.size === 0 && this.listedAt > -Infinity && !this.working
    if (!this.working && performance.now() - this.listedAt > LISTING_MS) this.listedAt = -Infinity
    await Promise.race([this.update(), sleep(isBusy || isRoutine ? 0 : PATIENCE_MS, undefined, { ref: false })])
    return (this.sorted ??= [...this.entries.values()].sort((a, b) => b.time - a.time))
  }

  /** Resolves once every file has been read. */
  async complete(): Promise<void> {
    await this.load()
    do await this.update()
    while (this.hasWork)
  }

  /** Of the games read so far, those that may be copies of this one. */
  async alike(record: GameRecord): Promise<{ id: string; record: GameRecord }[]> {
    const found = []
    for (const id of [...(this.twins.get(twinKey(record)) ?? [])]) {
      const kept = await this.games.read(id).catch(() => undefined)
      if (kept) found.push({ id, record: kept })
    }
    return found
  }

  /** Forgets everything, so that each file is read again. */
  async reset(): Promise<void> {
    await this.load()
    this.toRead = []
    await this.working?.catch(() => undefined)
    for (const id of [...this.entries.keys()]) this.set(id, undefined)
    this.listedAt = -Infinity
    this.changed()
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.working?.catch(() => undefined)
    if (this.saveTimer) await this.save()
  }

  private get hasWork(): boolean {
    return !this.isClosed && (this.listedAt === -Infinity || this.suspects.size > 0 || this.toRead.length > 0)
  }

  private load(): Promise<void> {
    const cached = async (): Promise<void> => {
      for (const entry of this.cachePath ? await readCache(this.cachePath, this.games.folder) : []) this.keep(entry)
    }
    return (this.loaded ??= cached())
  }

  private update(): Promise<void> {
    return (this.working ??= this.work().finally(() => (this.working = undefined)))
  }

  private async work(): Promise<void> {
    let toldAt = performance.now()
    const tell = (): void => {
      if (this.isNews) this.changed()
      this.isNews = false
      toldAt = performance.now()
    }
    while (this.hasWork) {
      if (this.listedAt === -Infinity) await this.list()
      if (this.suspects.size > 0) await this.lookAtSuspects()
      const file = this.toRead.pop()
      if (file) this.set(file.id, await this.read(file))
      if (performance.now() - toldAt > TELL_EVERY_MS) tell()
    }
    tell()
  }

  private async list(): Promise<void> {
    this.listedAt = performance.now()
    try {
      for (const id of [...(await this.games.ids()), ...this.entries.keys()]) this.suspects.add(id)
    } catch (error) {
      this.listedAt = -Infinity
      throw error
    }
  }

  private async lookAtSuspects(): Promise<void> {
    const ids = [...this.suspects]
    this.suspects.clear()
    const stale = new Map(this.toRead.map((file) => [file.id, file]))
    for (let at = 0; at < ids.length; at += STATS_AT_ONCE) {
      if (this.isClosed) return
      if (at > 0) await sleep(BREATH_MS)
      const look = async (id: string): Promise<void> => {
        const file = await this.games.factsOf(id)
        const known = this.entries.get(id)
        // A file that was locked or offline may be readable now, though it has not changed.
        const wasOutOfReach = known && !isGame(known) && known.problem.code === 'cannot-read'
        stale.delete(id)
        if (!file) this.set(id, undefined)
        else if (known?.stamp !== file.stamp || wasOutOfReach) stale.set(id, file)
      }
      await Promise.all(ids.slice(at, at + STATS_AT_ONCE).map(look))
    }
    this.toRead = [...stale.values()].sort((a, b) => a.time - b.time)
  }

  private async read(file: FileFacts): Promise<Entry> {
    try {
      const { digest, record } = this.games.parse(await this.games.textOf(file.id))
      return entryOf(file, digest, record)
    } catch (error) {
      return { ...file, problem: asProblem(error).toJSON() }
    }
  }

  private keep(entry: Entry): void {
    this.entries.set(entry.id, entry)
    if (!isGame(entry)) return
    this.twins.set(entry.twinKey, (this.twins.get(entry.twinKey) ?? new Set<string>()).add(entry.id))
  }

  private set(id: string, entry: Entry | undefined): void {
    if (JSON.stringify(entry) === JSON.stringify(this.entries.get(id))) return
    if (entry) this.keep(entry)
    else this.entries.delete(id)
    this.sorted = undefined
    this.isNews = true
    this.saveTimer ??= setTimeout(() => void this.save(), SAVE_AFTER_MS).unref()
  }

  private async save(): Promise<void> {
    clearTimeout(this.saveTimer)
    this.saveTimer = undefined
    if (!this.cachePath) return
    const body = JSON.stringify([...this.entries.values()])
    // Without it the next start is only slower.
    await writeInFolder(this.cachePath, `${sealOf(this.games.folder, body)}\n${body}\n`).catch(() => undefined)
  }
}
