import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

const at = (...names: string[]) => resolve(import.meta.dirname, ...names)

const files = ['src-main', 'src-renderer', 'src-shared', 'docs']
  .flatMap((folder) => readdirSync(at(folder), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => path.replaceAll('\\', '/'))

// Loading the app afresh for each file is slow, so only a file that mocks something gets a process of its own.
const mocking = files.filter((path) => /\bvi\.(mock|doMock|spyOn|stub|useFake)/.test(readFileSync(at(path), 'utf8')))

export default defineConfig({
  resolve: { alias: { '@shared': at('src-shared') } },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'shared', isolate: false, include: files.filter((it) => !mocking.includes(it)) } },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
  },
})
