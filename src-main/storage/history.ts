import type { GameRecord } from '@shared/record/record'

const MAX_UNDO_STEPS = 1000

/** A record's earlier and undone versions. They share all that an edit left alone, so they cost little. */
export class History {
  private past: GameRecord[] = []
  private future: GameRecord[] = []
  private lastRun?: string

  constructor(public record: GameRecord) {}

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** Edits in a row with the same `run`, such as the keystrokes of one note, are undone together. */
  push(record: GameRecord, run?: string): void {
    if (run === undefined || run !== this.lastRun) this.past = [...this.past.slice(1 - MAX_UNDO_STEPS), this.record]
    this.lastRun = run
    this.future = []
    this.record = record
  }

  /** Changes every version alike, so that no undo takes the change back. */
  rewrite(change: (record: GameRecord) => GameRecord): void {
    this.record = change(this.record)
    this.past = this.past.map(change)
    this.future = this.future.map(change)
  }

  undo(): void {
    this.travel(this.past, this.future)
  }

  redo(): void {
    this.travel(this.future, this.past)
  }

  private travel(from: GameRecord[], to: GameRecord[]): void {
    const record = from.pop()
    if (!record) return
    to.push(this.record)
    this.lastRun = undefined
    // An id is never used twice, even after an undo.
    this.record = { ...record, nextId: Math.max(record.nextId, this.record.nextId) }
  }
}
