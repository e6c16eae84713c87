import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { basename } from 'node:path'
import type { z } from 'zod'
import { asProblem, Problem } from '@shared/problem'
import { en, say, zh } from '@shared/text'
import { decodeText } from './decode'
import { readLimited } from './disk'
import { writeInFolder } from './folders'
import { parseJson } from './json'
import { conform } from './schema-problem'

async function setAside(path: string, { text: cause }: Problem): Promise<Problem> {
  const name = basename(path)
  const aside = `${path}.damaged-${new Date().toISOString().replace(/\D/g, '')}`
  const kept = await rename(path, aside).then(
    () => say(`It was set aside as ${aside}, and a new one is used.`, `原檔已另存為 ${aside}，現在改用新的檔案。`),
    () => say('The app goes on without it.', '程式會先略過這個檔案。'),
  )
  return new Problem(
    'set-aside',
    say(en`${name} could not be read (${cause}). ${kept}`, zh`無法讀取 ${name}（${cause}）。${kept}`),
  )
}

/** A small JSON file that the app keeps for itself. A damaged one is set aside, and never stops the app. */
export class StoredJson<Value> {
  private readonly listeners: ((value: Value) => void)[] = []
  private lastWrite: Promise<unknown> = Promise.resolve()

  private constructor(
    private readonly path: string,
    private current: Value,
  ) {}

  static async open<Value>(
    path: string,
    schema: z.ZodType<Value>,
    fallback: NoInfer<Value>,
    report: (problem: Problem) => void,
  ): Promise<StoredJson<Value>> {
    if (!existsSync(path)) return new StoredJson(path, fallback)
    try {
      return new StoredJson(path, conform(schema, parseJson({ text: decodeText(await readLimited(path)) })))
    } catch (error) {
      report(await setAside(path, asProblem(error)))
      return new StoredJson(path, fallback)
    }
  }

  get value(): Value {
    return this.current
  }

  /** The change holds at once. If it cannot be written, this rejects, and the next update tries again. */
  async update(change: (value: Value) => Value): Promise<void> {
    this.current = change(this.current)
    for (const listener of this.listeners) listener(this.current)
    const write = () => writeInFolder(this.path, `${JSON.stringify(this.current, null, 2)}\n`)
    this.lastWrite = this.lastWrite.then(write, write)
    await this.lastWrite
  }

  onChange(listener: (value: Value) => void): void {
    this.listeners.push(listener)
  }
}
