import { defineConfig } from '@playwright/test'
import type { HostOption } from './e2e/support/fixtures'

export default defineConfig<HostOption>({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Windows on one display take the focus from each other.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'electron', use: { host: 'electron' }, grepInvert: /@browser-only/ },
    { name: 'browser', use: { host: 'browser' }, grep: /@browser/ },
  ],
})
