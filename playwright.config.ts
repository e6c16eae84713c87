import { defineConfig } from '@playwright/test'
import { hasVirtualDisplays } from './e2e/support/display'
import type { HostOption } from './e2e/support/fixtures'

export default defineConfig<object, HostOption>({
  testDir: 'e2e',
  outputDir: 'test-results/window',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // A test spends part of its time waiting, so three keep two cores busy.
  workers: hasVirtualDisplays() ? 3 : 1,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'electron', use: { host: 'electron' }, grepInvert: /@browser-only/ },
    { name: 'browser', use: { host: 'browser' }, grep: /@browser/ },
  ],
})
