import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../app/testing/app'
import { openWindowFile } from './home'

test('a window file of version 1 is read, and keeps its unknown fields', async () => {
  const [home, sample] = [temporaryFolder(), join(__dirname, 'fixtures/window.json')]
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
  copyFileSync(sample, join(home, 'window.json'))
  const file = await openWindowFile(home, (problem) => expect.unreachable(problem.message))
  await file.update((value) => ({ ...value, maximised: true }))
  expect(read(join(home, 'window.json'))).toEqual({ ...read(sample), maximised: true })
})
