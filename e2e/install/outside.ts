import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { makeReplayFile } from '../../src-main/formats/replay-file'
import { baitGame } from '../support/games'

export { expect }

/** A user's shell knows nothing of the npm that runs these tests, nor of the checkout's programs. */
const userEnvironment = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name))),
  ...(process.env.npm_config_registry && { npm_config_registry: process.env.npm_config_registry }),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  LC_ALL: 'en_US.UTF-8',
})

function outsideIn(folder: string) {
  const home = join(folder, 'home')
  const game = join(folder, 'a game.jbrunch')
  const env = { ...userEnvironment(), JUNGLE_BRUNCH_HOME: home }
  const stored = (name: string) => (existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : '')
  writeFileSync(game, makeReplayFile({ ...baitGame(), title: 'From outside' }))

  /** Gives standard output, and throws if the command fails. */
  const run = (command: string, cwd = folder) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

  /** Runs a command that should show the game in a window, and then stops it. */
  async function expectWindow(command: string, cwd = folder, whileOpen?: (said: string) => Promise<void>) {
    // An earlier start may have left the game among the recent ones.
    rmSync(home, { recursive: true, force: true })
    const app = spawn(`exec ${command} "${game}"`, { cwd, env, shell: true, detached: true })
    const closed = once(app, 'close')
    let said = ''
    for (const stream of [app.stdout, app.stderr]) stream.on('data', (chunk) => (said += chunk))
    try {
      // A game becomes recent only once the page has gone to it.
      const isShown = () => stored('window.json').includes('From outside')
      const hasFailed = () => app.exitCode !== null || app.signalCode !== null || said.includes('http://127.0.0.1')
      await expect.poll(() => isShown() || hasFailed(), { timeout: 400_000 }).toBe(true)
      expect(isShown(), said).toBe(true)
      await whileOpen?.(said)
      expect(stored('log.txt')).not.toMatch(/Error|Problem|crashed/)
    } finally {
      if (app.exitCode === null && app.signalCode === null) process.kill(-app.pid, 'SIGTERM')
      await closed
    }
  }

  return { folder, game, run, expectWindow }
}

/** `outside` is an empty folder away from the checkout, with a game and a throwaway home. */
export const test = base.extend<{ outside: ReturnType<typeof outsideIn> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'jungle brunch '))
    await use(outsideIn(folder))
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
})
