import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../app/testing/app'
import { log, logPath, MAX_LOG_BYTES, startLog } from './log'

test('the log keeps the latest entries in two files of limited size', () => {
  const home = temporaryFolder()
  startLog(home)
  for (let nth = 1; nth <= 200; nth++) log(`entry ${nth}`, '象'.repeat(100_000))
  log('The last', new Error('boom'))
  expect(readdirSync(home)).toEqual(['log.old.txt', 'log.txt'])
  for (const name of readdirSync(home)) expect(statSync(join(home, name)).size).toBeLessThanOrEqual(MAX_LOG_BYTES)
  expect(readFileSync(logPath(home), 'utf8')).toMatch(/^\d{4}-\S+Z The last: Error: boom\n {2}/m)
})

test('a log that cannot be written goes to standard error', () => {
  const home = join(temporaryFolder(), 'file')
  writeFileSync(home, '')
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  startLog(home)
  log('Started')
  expect(stderr).toHaveBeenCalledWith(expect.stringContaining('Started'))
  stderr.mockRestore()
})
