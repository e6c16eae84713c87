import { copyFile, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import { asProblem, Problem } from '@shared/text/problem'
import { en, say, zh } from '@shared/text/text'
import { parseJson } from '../formats/json'
import { decodeText } from './decode'
import { patiently, readLimited, systemCode, writeInFolder } from './disk'
import { salvage } from '../formats/salvage'
import type { Kept, KeptKind } from './kept'
import pLimit from 'p-limit'

const READ_AGAIN_MS = 2000

const asideOf = (path: string): string => `${path}.damaged-${new Date().toISOString().replace(/\D/g, '')}`

async function setAside(path: string, { text: cause }: Problem): Promise<Problem> {
  const name = basename(path)
  const aside = asideOf(path)
  const kept = await patiently(() => rename(path, aside)).then(
    () => say(`It was set aside as ${aside}, and a new one is used.`, `原檔已另存為 ${aside}，現在改用新的檔案。`),
    () => say('The app goes on without it.', '程式會先略過這個檔案。'),
  )
  return new Problem(
    'set-aside',
    say(en`${name} could not be read (${cause}). ${kept}`, zh`無法讀取 ${name}（${cause}）。${kept}`),
  )
}

const outOfReach = ({ text: cause }: Problem): Problem =>
  new Problem(
    'cannot-read',
    say(
      en`${cause}. The file is left as it is, and changes to it are not saved until it can be read.`,
      zh`${cause}。檔案會保持原樣；在能夠讀取之前，相關的變更不會儲存。`,
    ),
  )

/** A small JSON file that the app keeps for itself. No fault in it stops the app, or costs more than it must. */
export class StoredJson<Value> implements Kept<Value> {
  private readonly listeners: ((value: Value) => void)[] = []
  private lateRead?: (value: Value) => void
  private readonly inTurn = pLimit(1)
  /** Set while a file that may be sound cannot be read. Nothing is written over it. */
  private unread?: Problem

  private constructor(
    readonly path: string,
    private current: Value,
  ) {}

  static async open<Value>(
    path: string,
    schema: z.ZodType<Value>,
    fallback: NoInfer<Value>,
    report: (problem: Problem) => void,
  ): Promise<StoredJson<Value>> {
    const file = new StoredJson<Value>(path, fallback)
    await file.load(schema, fallback, report)
    return file
  }

  get value(): Value {
    return this.current
  }

  async update(change: (value: Value) => Value): Promise<void> {
    this.set(change(this.current))
    if (this.unread) throw this.unread
    await this.write()
  }

  onChange(listener: (value: Value) => void): void {
    this.listeners.push(listener)
  }

  /** Hears when a file that could not be read at the start has been. */
  onLateRead(listener: (value: Value) => void): void {
    this.lateRead = listener
  }

  private set(value: Value): void {
    this.current = value
    for (const listener of this.listeners) listener(value)
  }

  private write(): Promise<unknown> {
    return this.inTurn(() => writeInFolder(this.path, `${JSON.stringify(this.current, null, 2)}\n`))
  }

  private async load(schema: z.ZodType<Value>, fallback: Value, report: (problem: Problem) => void): Promise<void> {
    try {
      const text = decodeText(await patiently(() => readLimited(this.path)))
      const { value, fault } = salvage(schema, parseJson({ text }), fallback)
      this.unread = undefined
      this.set(value)
      this.lateRead?.(value)
      if (fault) report(await this.repair(fault))
    } catch (error) {
      const problem = asProblem(error)
      const code = systemCode(error)
      if (code === 'ENOENT' || code === 'ENOTDIR') this.unread = undefined
      else if (problem.code === 'cannot-read' && code !== 'EISDIR') {
        if (!this.unread) report((this.unread = outOfReach(problem)))
        setTimeout(() => void this.load(schema, fallback, report), READ_AGAIN_MS).unref()
      } else {
        report(await setAside(this.path, problem))
        this.unread = undefined
      }
    }
  }

  /** Writes what was salvaged, once the file as it was has been copied. */
  private async repair({ text: cause }: Problem): Promise<Problem> {
    const [name, copy] = [basename(this.path), asideOf(this.path)]
    const kept = await copyFile(this.path, copy)
      .then(() => this.write())
      .then(
        () => say(` The file as it was is ${copy}.`, `原檔已另存為 ${copy}。`),
        () => say('', ''),
      )
    return new Problem(
      'repaired',
      say(
        en`${name}: ${cause}. What could not be read was left out, and the rest is kept.${kept}`,
        zh`${name}：${cause}。已略過無法讀取的部分，其餘內容都保留。${kept}`,
      ),
    )
  }
}

export const openKept = <Value>(
  folder: string,
  { name, schema, fallback }: KeptKind<Value>,
  report: (problem: Problem) => void,
): Promise<StoredJson<Value>> => StoredJson.open(join(folder, name), schema, fallback, report)
