import { availableParallelism } from 'node:os'
import { extname, join } from 'node:path'
import { Piscina } from 'piscina'
import type { InputOf, OutputOf, TaskName } from './tasks'
import { editionNames } from '@shared/text/edition'

/** The worker lies beside this file, both in the build and in the sources. */
const WORKER_FILE = join(__dirname, `worker${extname(__filename)}`)
const IDLE_MS = 20_000

/** Worker threads that start when there is work, and end when there has been none for a while. */
export class Pool {
  private threads?: Piscina
  private running = 0
  private retirement?: NodeJS.Timeout
  onCrash?: (error: unknown) => void

  constructor(
    readonly size: number = availableParallelism(),
    private readonly file: string = WORKER_FILE,
  ) {}

  get threadsAlive(): number {
    return this.threads?.threads.length ?? 0
  }

  /** Aborting rejects at once, and stops the thread that is at work on the task. */
  async run<Name extends TaskName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<OutputOf<Name>> {
    signal?.throwIfAborted()
    const attempt = () => (this.threads ??= this.start()).run({ name, input, names: editionNames() }, { signal })
    this.running++
    clearTimeout(this.retirement)
    try {
      return await attempt().catch((error: unknown) => {
        signal?.throwIfAborted()
        this.onCrash?.(error)
        // Tasks are pure, so one whose thread died gets a second try.
        return attempt()
      })
    } finally {
      if (--this.running === 0) this.retirement = setTimeout(() => this.stop(), IDLE_MS).unref()
    }
  }

  /**
   * Calls `work` for each index, as many at a time as there are threads. A long job so never fills the queue,
   * and a bot's answer waits for one task at most. The first failure stops the rest.
   */
  async each(
    count: number,
    signal: AbortSignal | undefined,
    work: (index: number, stop: AbortSignal) => Promise<void>,
  ): Promise<void> {
    signal?.throwIfAborted()
    const lanes = Array.from({ length: Math.min(this.size, count) }, () => new AbortController())
    const stopAll = () => lanes.forEach((lane) => lane.abort(signal?.reason))
    signal?.addEventListener('abort', stopAll)
    let next = 0
    try {
      await Promise.all(
        lanes.map(async (lane) => {
          while (next < count) await work(next++, lane.signal)
        }),
      )
    } finally {
      stopAll()
      signal?.removeEventListener('abort', stopAll)
    }
  }

  private start(): Piscina {
    const execArgv = this.file.endsWith('.ts') ? ['--require', 'tsx/cjs'] : []
    // With no minimum, Piscina would leave tasks waiting once a cancel had stopped its last thread.
    const limits = { minThreads: 1, maxThreads: this.size, idleTimeout: IDLE_MS }
    const threads = new Piscina({ filename: this.file, execArgv, ...limits })
    // A thread could not start, so what waits for it has to be told.
    return threads.on('error', () => threads === this.threads && this.stop())
  }

  private stop(): void {
    this.threads?.destroy().catch(() => undefined)
    this.threads = undefined
  }
}

export const sharedPool = new Pool()

/** How a long computation is run, watched and stopped. */
export interface Job {
  pool?: Pool
  signal?: AbortSignal
  onProgress?(done: number, total: number): void
}
