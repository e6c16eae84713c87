import { salvage } from '../../formats/salvage'
import type { Kept, KeptKind } from '../../storage/kept'

/** The part of `localStorage` that is used. Any of it may throw. */
export type Shelf = Pick<Storage, 'getItem' | 'setItem'>

/** A value in the browser's storage, which other tabs may change. Where that is blocked or full, it lasts as long as the page. */
export class BrowserKept<Value> implements Kept<Value> {
  readonly path: string
  private readonly listeners: ((value: Value) => void)[] = []
  private current: Value
  /** What the storage held when this page last read or wrote it. */
  private seen: string | null = null

  constructor(
    private readonly shelf: Shelf,
    prefix: string,
    private readonly kind: KeptKind<Value>,
    private readonly on: { damage(): void; refusal(): void },
  ) {
    this.path = prefix + kind.name
    this.current = kind.fallback
    this.refresh()
  }

  get value(): Value {
    return this.current
  }

  async update(change: (value: Value) => Value): Promise<void> {
    this.set(change(this.current))
    const text = JSON.stringify(this.current)
    if (this.write(this.path, text)) this.seen = text
  }

  onChange(listener: (value: Value) => void): void {
    this.listeners.push(listener)
  }

  /** Takes in what another tab has written. */
  refresh(): void {
    const text = this.read()
    if (text === null || text === this.seen) return
    this.seen = text
    try {
      const { value, fault } = salvage(this.kind.schema, JSON.parse(text), this.kind.fallback)
      this.set(value)
      if (fault) throw fault
    } catch {
      this.write(`${this.path}.damaged`, text)
      void this.update((value) => value)
      this.on.damage()
    }
  }

  private set(value: Value): void {
    this.current = value
    for (const listener of this.listeners) listener(value)
  }

  private read(): string | null {
    try {
      return this.shelf.getItem(this.path)
    } catch {
      return null
    }
  }

  private write(key: string, text: string): boolean {
    try {
      this.shelf.setItem(key, text)
      return true
    } catch {
      this.on.refusal()
      return false
    }
  }
}
