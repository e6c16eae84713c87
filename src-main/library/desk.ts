import { isDeepStrictEqual } from 'node:util'
import { asProblem, Problem } from '@shared/problem'
import type { GameRecord } from '@shared/record'
import { say } from '@shared/text'
import type { GameFolder } from './game-folder'
import { History } from './history'
import { makeReplayFile } from './replay-file'

const RETRY_MS = 5000
const MAX_UNEDITED_GAMES = 8

interface Paper {
  history: History
  /** The file as it was last read or written. */
  stamp?: string
  edited: boolean
  /** Why the latest version is not on disk. */
  unsaved?: Problem
}

export interface DeskGame {
  record: GameRecord
  canUndo: boolean
  canRedo: boolean
  unsaved?: Problem
}

export interface DeskWatcher {
  /** The game for an id that has no file yet. */
  builtIn(id: string): GameRecord | undefined
  changed(id: string): void
  report(problem: Problem): void
}

/** Whether `theirs` has every move and note of `ours`, and the same heading. */
function holdsAll(theirs: GameRecord, ours: GameRecord): boolean {
  const lines = (record: GameRecord) => makeReplayFile({ ...record, nextId: 1 }).split(/,?\n/)
  const held = new Set(lines(theirs))
  return lines(ours).every((line) => held.has(line) || /^ {2}"(nextId|nodes|notes)"/.test(line))
}

const keptBoth = (id: string, copy: string): Problem =>
  new Problem(
    'conflict',
    say(
      `${id} was changed from outside while you worked on it. Both versions are kept: yours is ${copy}.`,
      `你編輯 ${id} 的期間，它被別的地方修改了。兩個版本都已保留，你的版本是 ${copy}。`,
    ),
  )

/** The games in use. Every edit goes through here: it is saved at once, can be undone, and overwrites nobody's work. */
export class Desk {
  private readonly papers = new Map<string, Paper>()
  private lastTurn: Promise<unknown> = Promise.resolve()
  private retry?: NodeJS.Timeout

  constructor(
    private readonly library: GameFolder,
    private readonly watcher: DeskWatcher,
  ) {}

  open(id: string): Promise<DeskGame> {
    return this.inTurn(async () => {
      const { history, unsaved } = await this.fresh(id)
      return { record: history.record, canUndo: history.canUndo, canRedo: history.canRedo, unsaved }
    })
  }

  async read(id: string): Promise<GameRecord> {
    return (await this.open(id)).record
  }

  /** Starts a new game in the library. */
  create(record: GameRecord): Promise<string> {
    return this.inTurn(() => this.start(record))
  }

  /** A failed save does not reject: the edit is kept, reported and tried again. See `History.push` for `run`. */
  edit(id: string, change: (record: GameRecord) => GameRecord, run?: string): Promise<GameRecord> {
    return this.change(id, (history) => {
      const record = change(history.record)
      if (isDeepStrictEqual(record, history.record)) return
      // A record that could never be saved, such as one past the size limit, is refused here.
      makeReplayFile(record)
      history.push(record, run)
    })
  }

  /** For what the app works out, rather than what the user did: undo leaves it in place. */
  attach(id: string, change: (record: GameRecord) => GameRecord): Promise<GameRecord> {
    return this.change(id, (history) => history.rewrite(change))
  }

  undo(id: string): Promise<GameRecord> {
    return this.change(id, (history) => history.undo())
  }

  redo(id: string): Promise<GameRecord> {
    return this.change(id, (history) => history.redo())
  }

  /** Looks for outside changes to the games in use. */
  async refresh(): Promise<void> {
    // A file that has gone or is damaged is reported when it is next opened.
    await Promise.allSettled([...this.papers.keys()].map((id) => this.open(id)))
  }

  /** Lets go of a game that the user deleted, so that nothing saves it again. */
  forget(id: string): Promise<unknown> {
    return this.inTurn(async () => this.papers.delete(id))
  }

  /** Waits for every save, tries the failed ones again, and returns the reason if one still fails. */
  flush(): Promise<Problem | undefined> {
    return this.inTurn(async () => {
      for (const [id, paper] of [...this.papers]) {
        if (paper.unsaved && (await this.fresh(id).catch(() => paper)) === paper) await this.save(id, paper)
      }
      return [...this.papers.values()].find((paper) => paper.unsaved)?.unsaved
    })
  }

  /** The games whose latest version is not on disk. */
  get unsavedGames(): { id: string; record: GameRecord }[] {
    return [...this.papers].flatMap(([id, { unsaved, history }]) => (unsaved ? [{ id, record: history.record }] : []))
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work, work)
    this.lastTurn = turn
    return turn
  }

  private change(id: string, apply: (history: History) => void): Promise<GameRecord> {
    return this.inTurn(async () => {
      const paper = await this.fresh(id, true)
      const before = paper.history.record
      apply(paper.history)
      if (paper.history.record !== before) await this.save(id, paper, true)
      return paper.history.record
    })
  }

  private async start(record: GameRecord): Promise<string> {
    makeReplayFile(record)
    const id = this.library.newId(record)
    const paper = { history: new History(record), edited: true }
    this.papers.set(id, paper)
    await this.save(id, paper, true)
    return id
  }

  private async save(id: string, paper: Paper, isNewEdit = false): Promise<void> {
    const failedBefore = paper.unsaved !== undefined
    paper.edited = true
    try {
      await this.library.write(id, paper.history.record)
      paper.stamp = await this.library.stamp(id)
      paper.unsaved = undefined
    } catch (error) {
      paper.unsaved = asProblem(error)
      if (!failedBefore) this.watcher.report(paper.unsaved)
      clearTimeout(this.retry)
      this.retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
    }
    if (isNewEdit || !paper.unsaved) this.watcher.changed(id)
  }

  /** The game as it stands, read again if its file has changed. */
  private async fresh(id: string, toEdit = false): Promise<Paper> {
    const known = this.papers.get(id)
    const stamp = await this.library.stamp(id)
    // Work outlives its file: the next save writes it again.
    if (known && (known.stamp === stamp || ((known.edited || toEdit) && stamp === undefined))) return known

    let record: GameRecord
    try {
      record = (stamp === undefined && this.watcher.builtIn(id)) || (await this.library.read(id))
    } catch (error) {
      if (known?.edited) await this.keepCopy(id, known)
      throw error
    }
    if (known && makeReplayFile(record) === makeReplayFile(known.history.record)) return Object.assign(known, { stamp })
    if (known?.edited && !holdsAll(record, known.history.record)) await this.keepCopy(id, known)

    const unedited = [...this.papers].filter(([, paper]) => !paper.edited)
    for (const [oldest] of unedited.slice(0, -MAX_UNEDITED_GAMES)) this.papers.delete(oldest)
    const paper = { history: new History(record), stamp, edited: false }
    this.papers.set(id, paper)
    if (known) this.watcher.changed(id)
    return paper
  }

  private async keepCopy(id: string, paper: Paper): Promise<void> {
    this.papers.delete(id)
    this.watcher.report(keptBoth(id, await this.start(paper.history.record)))
  }
}
