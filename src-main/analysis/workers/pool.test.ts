import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Pool } from './pool'

const batch = (games) => ({
  match: { bots: ['random', 'random'], seed: 1, samples: 1 },
  first: 0,
  games,
  recorded: false,
})

describe('Pool', () => {
  it('starts a thread for work, and ends it after a while without any', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => vi.useRealTimers())
    const pool = new Pool(2)
    expect(pool.threadsAlive).toBe(0)
    expect((await pool.run('playBatch', batch(1))).rounds).toBe(9)
    expect(pool.threadsAlive).toBe(1)
    vi.runAllTimers()
    expect(pool.threadsAlive).toBe(0)
  })

  it('stops a cancelled job at once, and serves the next', async () => {
    const pool = new Pool(2)
    const controller = new AbortController()
    const job = pool.each(10, controller.signal, (_, stop) => pool.run('playBatch', batch(1e9), stop))
    const waiting = pool.run('playBatch', batch(2))
    expect(pool.threadsAlive).toBe(2)
    controller.abort()
    await expect(job).rejects.toThrow(/abort/i)
    expect((await waiting).rounds).toBe(18)
  })

  it('replaces a thread that dies, and finishes its task', async () => {
    const pool = Object.assign(new Pool(1), { onCrash: vi.fn() })
    process.once('worker', (worker) => void worker.terminate())
    expect((await pool.run('playBatch', batch(2))).rounds).toBe(18)
    expect(pool.onCrash).toHaveBeenCalledOnce()
  })

  it('passes on a failure, and stops the rest of its job', async () => {
    const pool = new Pool(2)
    const tasks = []
    const job = pool.each(2, undefined, (i, stop) => (tasks[i] = pool.run('playBatch', i ? {} : batch(1e9), stop)))
    await expect(job).rejects.toThrow(/bots/)
    await expect(tasks[0]).rejects.toThrow(/abort/i)
  })

  it('fails, and does not wait for ever, if no thread can start', async () => {
    await expect(new Pool(2, '/no/such/worker.js').run('playBatch', batch(1))).rejects.toThrow()
  })
})
