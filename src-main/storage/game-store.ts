import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import { asProblem, Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { say } from '@shared/text/text'
import { guarded } from '@shared/text/edition'
import { makeFolder } from './disk'
import { log } from './log'
import { GameFolder } from './game-folder'
import { History } from './history'
import { distance, merge, sameMoves } from './merge'
import { makeReplayFile } from '../formats/replay-file'

const RETRY_MS = 5000
/** A file that stays unreadable and unchanged for this long is damaged, not on its way. */
const HALF_WRITTEN_MS = 10_000
const MAX_UNEDITED_GAMES = 8
const MAX_VERSIONS = 100
const MAX_RACES = 5
/** Reasons to wait, which the window shows for as long as they last. */
const SHOWN_ELSEWHERE = ['being-written', 'library-missing']

interface Paper {
  id: string
  history: History
  /** What the file has held, oldest first. An outside change was made from one of these. */
  versions: { record: GameRecord; isOurs: boolean }[]
  /** The file as it was last read or written. */
  stamp?: string
  edited: boolean
  /** The latest version has yet to be written. */
  pending?: boolean
  /** Why the latest version is not on disk. */
  unsaved?: Problem
  /** Set while the file holds something that is no game. */
  damage?: { stamp: string; since: number }
  /** The file has gone, and was not found under another name. */
  isLost?: boolean
}

export interface StoredGame {
  record: GameRecord
  canUndo: boolean
  canRedo: boolean
  unsaved?: Problem
}

export interface GameStoreWatcher {
  /** The game for an id that has no file yet. */
  builtIn(id: string): GameRecord | undefined
  changed(id: string): void
  report(problem: Problem): void
}

function addVersion(paper: Paper, record: GameRecord, isOurs: boolean): void {
  paper.versions.push({ record, isOurs })
  if (paper.versions.length > MAX_VERSIONS) paper.versions.splice(1, 1)
}

/** What a game becomes when its file has turned into `theirs`. Undefined if one file cannot hold both sides' work. */
function reconciled({ versions, history: { record: ours }, pending }: Paper, theirs: GameRecord) {
  if (distance(ours, theirs) === 0) return theirs
  const distances = versions.map(({ record }) => distance(record, theirs))
  if (distances.at(-1) === 0) return ours
  // In doubt the oldest, which takes the least of our work as seen.
  const base = distances.indexOf(Math.min(...distances))
  const undoesOurs = versions.slice(base + 1).some(({ isOurs }) => isOurs)
  if (!pending && !undoesOurs) return theirs
  // An older file is a stale copy or somebody's undo. Writing ours back could go to and fro for ever.
  if (base < 0 || (undoesOurs && distances[base] === 0)) return undefined
  const merged = merge(versions[base].record, ours, theirs)
  return merged && distance(merged, theirs) === 0 ? theirs : merged
}

const beingWritten = (id: string): Problem =>
  new Problem(
    'being-written',
    say(
      `Another program is writing ${guarded(id)}. Your edits are kept, and will be saved shortly.`,
      `其他程式正在寫入 ${guarded(id)}。你的修改都還在，稍後會自動儲存。`,
    ),
  )

const keptBoth = (id: string, copy: string): Problem =>
  new Problem(
    'conflict',
    say(
      `${guarded(id)} was changed from outside while you worked on it. Both versions are kept: yours is ${guarded(copy)}.`,
      `你編輯 ${guarded(id)} 的期間，它被別的地方修改了。兩個版本都已保留，你的版本是 ${guarded(copy)}。`,
    ),
  )

/** The games in use. Every edit goes through here: it is saved at once, can be undone, and overwrites nobody's work. */
export class GameStore {
  private readonly papers = new Map<string, Paper>()
  /** Where a game went, for windows that know its old name. It holds while the old name's file has this stamp. */
  private readonly moved = new Map<string, { to: string; stamp?: string }>()
  private readonly inTurn = pLimit(1)
  private retry?: NodeJS.Timeout

  constructor(
    private readonly library: GameFolder,
    private readonly watcher: GameStoreWatcher,
  ) {}

  open(id: string): Promise<StoredGame> {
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
    return this.change(id, (history) => {
      // What could never be saved would block every later save.
      makeReplayFile(change(history.record))
      history.rewrite(change)
    })
  }

  undo(id: string): Promise<GameRecord> {
    return this.change(id, (history) => history.undo())
  }

  redo(id: string): Promise<GameRecord> {
    return this.change(id, (history) => history.redo())
  }

  /** Looks for outside changes to the games in use, and saves what was waiting for them. */
  async refresh(): Promise<void> {
    await this.inTurn(() => this.syncAll(HALF_WRITTEN_MS))
  }

  /** Lets go of a game that the user deleted, so that nothing saves it again. */
  forget(id: string): Promise<unknown> {
    return this.inTurn(async () => this.papers.delete(id))
  }

  /** Waits for every save, tries the failed ones again, and returns the reason if one still fails. */
  flush(): Promise<Problem | undefined> {
    return this.inTurn(async () => {
      await this.syncAll(0)
      return [...this.papers.values()].find((paper) => paper.unsaved)?.unsaved
    })
  }

  /** The games whose latest version is not on disk. */
  get unsavedGames(): { id: string; record: GameRecord }[] {
    return [...this.papers].flatMap(([id, { unsaved, history }]) => (unsaved ? [{ id, record: history.record }] : []))
  }

  /** Writes the unsaved games into another folder, by default a new temporary one. It replaces no file there. */
  async saveCopies(folder?: string): Promise<string> {
    folder ??= await mkdtemp(join(tmpdir(), 'jungle-brunch-unsaved-'))
    await makeFolder(folder, { withParents: true })
    const copies = new GameFolder(folder)
    for (const { id, record } of this.unsavedGames) await copies.write(await copies.freeId(id), record)
    log(`Copies of the unsaved games are in ${folder}`)
    return folder
  }

  private change(id: string, apply: (history: History) => void): Promise<GameRecord> {
    return this.inTurn(async () => {
      const paper = await this.fresh(id, true)
      const before = paper.history.record
      apply(paper.history)
      if (paper.history.record !== before) await this.saveEdit(paper)
      return paper.history.record
    })
  }

  private async start(record: GameRecord): Promise<string> {
    makeReplayFile(record)
    const paper = { id: this.library.newId(record), history: new History(record), versions: [], edited: true }
    this.papers.set(paper.id, paper)
    await this.saveEdit(paper)
    return paper.id
  }

  private async saveEdit(paper: Paper): Promise<void> {
    paper.edited = paper.pending = true
    await this.sync(paper)
    // A save that works has told the windows already.
    if (paper.pending) this.tell(paper.id)
  }

  private tell(id: string): void {
    this.watcher.changed(id)
    for (const [old, { to }] of this.moved) if (to === id) this.watcher.changed(old)
  }

  /** The game as it stands, read again if its file has changed. */
  private async fresh(id: string, toEdit = false): Promise<Paper> {
    const known = this.papers.get(id)
    if (known) {
      const failure = await this.takeUp(known, toEdit).then(() => undefined, asProblem)
      // Work outlives its file, and so does a game that is being typed in or whose drive will be back.
      if (failure && !known.edited && !toEdit && !(await this.library.missing())) throw failure
      if (known.edited && !toEdit && !known.unsaved && (known.pending || known.damage)) await this.sync(known)
      return known
    }
    const stamp = await this.library.stamp(id)
    const moved = this.moved.get(id)
    if (moved && moved.stamp === stamp) return this.fresh(moved.to, toEdit)
    this.moved.delete(id)

    const builtIn = stamp ? undefined : this.watcher.builtIn(id)
    const missing = !stamp && !builtIn && (await this.library.missing())
    if (missing) throw missing
    const record = builtIn ?? (await this.library.read(id))
    const unedited = [...this.papers].filter(([, paper]) => !paper.edited)
    for (const [oldest] of unedited.slice(0, -MAX_UNEDITED_GAMES)) this.papers.delete(oldest)
    const paper = { id, history: new History(record), versions: [{ record, isOurs: false }], stamp, edited: false }
    this.papers.set(id, paper)
    return paper
  }

  /** `patience` is how long a half-written file is waited for, before our work goes to a file of its own. */
  private async syncAll(patience: number): Promise<void> {
    for (const paper of [...this.papers.values()])
      if (this.papers.get(paper.id) === paper) await this.sync(paper, patience)
  }

  /** Brings a game and its file into step. It never rejects: a failure is shown, and tried again. */
  private async sync(paper: Paper, patience = HALF_WRITTEN_MS): Promise<void> {
    const before = paper.unsaved
    try {
      for (let race = 0; ; race++) {
        if (race === MAX_RACES) throw beingWritten(paper.id)
        await this.takeUp(paper, paper.pending).catch((error: unknown) => this.bearWith(paper, error, patience))
        if (!paper.pending) break
        const { record } = paper.history
        const stamp = await this.library.replace(paper.id, record, paper.stamp)
        if (!stamp) continue
        Object.assign(paper, { stamp, pending: false, unsaved: undefined, isLost: false })
        addVersion(paper, record, true)
        return this.tell(paper.id)
      }
      paper.unsaved = undefined
    } catch (error) {
      paper.unsaved = asProblem(error)
      const { code } = paper.unsaved
      if (code !== before?.code && !SHOWN_ELSEWHERE.includes(code)) this.watcher.report(paper.unsaved)
      clearTimeout(this.retry)
      this.retry = setTimeout(() => void this.refresh(), RETRY_MS).unref()
    }
    if (before?.code !== paper.unsaved?.code) this.tell(paper.id)
  }

  /** Throws if work has to wait for a file that cannot be read. Such a file is never written over. */
  private bearWith(paper: Paper, error: unknown, patience: number): void {
    const { id, damage } = paper
    if (!paper.edited || paper.isLost) return
    if (!damage) {
      if (paper.pending) throw error
    } else if (performance.now() - damage.since < patience) throw beingWritten(id)
    else {
      this.move(paper, this.library.newId(paper.history.record), damage.stamp)
      Object.assign(paper, { stamp: undefined, damage: undefined, pending: true })
      this.watcher.report(keptBoth(id, paper.id))
    }
  }

  /** Takes in what was done to a game's file from outside. Throws if the file cannot be read. */
  private async takeUp(paper: Paper, toWrite = false): Promise<void> {
    const { damage } = paper
    let stamp = await this.library.stamp(paper.id)
    if (!stamp && paper.stamp && (toWrite || !paper.isLost)) stamp = await this.followRename(paper)
    paper.isLost = !stamp && paper.stamp !== undefined
    paper.damage = undefined
    // The damaged file that has gone took our saved work with it.
    if (!stamp && damage && paper.edited) paper.pending = true
    if (stamp === paper.stamp) return

    const theirs = await this.library.read(paper.id).catch((error: Problem) => {
      if (stamp && error.code !== 'cannot-read')
        paper.damage = damage?.stamp === stamp ? damage : { stamp, since: performance.now() }
      throw error
    })
    const ours = paper.history.record
    const next = reconciled(paper, theirs)
    if (!next) this.watcher.report(keptBoth(paper.id, await this.start(ours)))
    if (!next || !paper.edited) Object.assign(paper, { versions: [], edited: false })
    addVersion(paper, theirs, false)
    Object.assign(paper, { stamp, isLost: false })
    const record = next ?? theirs
    if (record === ours) return
    paper.pending = record !== theirs
    if (!paper.pending) paper.unsaved = undefined
    if (distance(record, ours) === 0 && isDeepStrictEqual(record.review, ours.review)) return
    paper.history = new History(record)
    this.tell(paper.id)
  }

  /** Finds a game's file under a new name, and gives its stamp. */
  private async followRename(paper: Paper): Promise<string | undefined> {
    const last = paper.versions.at(-1)?.record
    if (!last || !paper.stamp) return undefined
    for (const { id, isSameFile } of await this.library.lookalikes(paper.stamp).catch(() => [])) {
      const found = this.papers.get(id)?.edited ? undefined : await this.library.read(id).catch(() => undefined)
      // A disk gives a deleted file's number to the next one, so the number alone proves nothing.
      if (!found || !(distance(found, last) === 0 || (isSameFile && last.nodes.length > 0 && sameMoves(found, last))))
        continue
      this.move(paper, id)
      return this.library.stamp(id)
    }
    return undefined
  }

  private move(paper: Paper, to: string, stamp?: string): void {
    for (const earlier of this.moved.values()) if (earlier.to === paper.id) earlier.to = to
    this.moved.set(paper.id, { to, stamp }).delete(to)
    this.papers.delete(paper.id)
    this.papers.set((paper.id = to), paper)
  }
}
