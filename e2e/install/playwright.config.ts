import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/install',
  timeout: 600_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
})
