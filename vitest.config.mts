import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src-shared') } },
  test: { include: ['src-*/**/*.test.ts', 'docs/*.test.ts'], testTimeout: 60_000 },
})
