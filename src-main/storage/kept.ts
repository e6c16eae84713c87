import type { z } from 'zod'

/** A small value that outlasts the app: in a file, or in a phone's browser. */
export interface Kept<Value> {
  /** Where it is, for a message. */
  readonly path: string
  readonly value: Value
  /** The change holds at once. If it cannot be written, this rejects, and the next update tries again. */
  update(change: (value: Value) => Value): Promise<void>
  onChange(listener: (value: Value) => void): void
}

/** What is kept, wherever that may be. */
export interface KeptKind<Value> {
  name: string
  schema: z.ZodType<Value>
  fallback: Value
}
