import { availableParallelism } from 'node:os'
import { extname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { InputOf, OutputOf, TaskName } from './tasks'

/** The worker lies beside this file, both in the build and in the sources. */
const WORKER_FILE = join(__dirname, `worker${extname(__filename)}`)
const IDLE_MS = 20_000

interface Task {
  message: { name: TaskName; input: unknown }
  resolve(output: unknown): void
  reject(error: unknown): void
  retried?: boolean
}

interface Thread {
  worker: Worker
  task?: Task
  retirement?: NodeJS.Timeout
}

/** Worker threads that start when there is work, and end when there has been none for a while. */
export class Pool {
  private readonly threads = new Set<Thread>()
  private waiting: Task[] = []
  onCrash?: (error: unknown) => void

  constructor(
    readonly size: number = availableParallelism(),
    private readonly file: string = WORKER_FILE,
  ) {}

  get threadsAlive(): number {
    return this.threads.size
  }

  /** Aborting rejects at once, and stops the thread that is at work on the task. */
  async run<Name extends TaskName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<OutputOf<Name>> {
    signal?.throwIfAborted()
    let cancel = (): void => undefined
    try {
      return await new Promise<OutputOf<Name>>((resolve, reject) => {
        const task = { message: { name, input }, resolve, reject }
        cancel = () => this.cancel(task, signal?.reason)
        signal?.addEventListener('abort', cancel)
        this.waiting.push(task)
        this.dispatch()
      })
    } finally {
      signal?.removeEventListener('abort', cancel)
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

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const thread = [...this.threads].find(({ task }) => !task) ?? (this.threads.size < this.size && this.start())
      if (!thread) return
      clearTimeout(thread.retirement)
      thread.task = this.waiting.shift()
      thread.worker.ref()
      thread.worker.postMessage(thread.task?.message)
    }
  }

  private start(): Thread {
    const worker = new Worker(this.file, { execArgv: this.file.endsWith('.ts') ? ['--require', 'tsx/cjs'] : [] })
    const thread: Thread = { worker }
    worker.on('message', (output: unknown) => {
      thread.task?.resolve(output)
      thread.task = undefined
      // An idle thread never keeps the process alive.
      worker.unref()
      thread.retirement = setTimeout(() => this.end(thread), IDLE_MS).unref()
      this.dispatch()
    })
    worker.on('error', (error) => this.crashed(thread, error))
    worker.on('exit', (code) => this.crashed(thread, new Error(`a worker stopped with exit code ${code}`)))
    this.threads.add(thread)
    return thread
  }

  /** Tasks are pure, so one whose thread died gets a second try. */
  private crashed(thread: Thread, error: unknown): void {
    if (!this.threads.has(thread)) return
    this.onCrash?.(error)
    if (thread.task && !thread.task.retried) {
      thread.task.retried = true
      this.waiting.unshift(thread.task)
      thread.task = undefined
    }
    this.end(thread, error)
  }

  private cancel(task: Task, reason: unknown): void {
    this.waiting = this.waiting.filter((other) => other !== task)
    task.reject(reason)
    for (const thread of this.threads) if (thread.task === task) this.end(thread)
  }

  private end(thread: Thread, error?: unknown): void {
    this.threads.delete(thread)
    thread.task?.reject(error)
    void thread.worker.terminate()
    // Later, so that the rest of a cancelled job has left the queue and starts no thread.
    queueMicrotask(() => this.dispatch())
  }
}

export const sharedPool = new Pool()

/** How a long computation is run, watched and stopped. */
export interface Job {
  pool?: Pool
  signal?: AbortSignal
  onProgress?(done: number, total: number): void
}
