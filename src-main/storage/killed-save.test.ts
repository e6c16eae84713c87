import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../app/testing/app'
import { Random } from '../engine'
import { parseGameText } from '../formats/game-text'
import { FRIDAY } from '../formats/testing/games'
import { GameFolder } from './game-folder'

const KILLS = 100
const ID = 'game.jbrunch'

/** Bundled once, so that each of the processes starts quickly. */
async function buildSaver(outDir) {
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: { '@shared': resolve('src-shared') }, mainFields: ['module', 'main'] },
    ssr: { noExternal: true },
    build: {
      ssr: resolve(import.meta.dirname, 'testing/save-forever.ts'),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'saver.cjs' } },
    },
  })
  return join(outDir, 'saver.cjs')
}

test(`ending the process at a random moment, ${KILLS} times, never damages a game`, { timeout: 600_000 }, async () => {
  const saver = await buildSaver(temporaryFolder())
  const games = new GameFolder(temporaryFolder())
  const record = {
    ...parseGameText(FRIDAY).record,
    notes: [{ scope: 'game', at: { node: 0 }, text: '許功蓋'.repeat(2000) }],
  }
  await games.write(ID, { ...record, title: '0' })
  const random = new Random(1)

  for (let kill = 0; kill < KILLS; kill++) {
    const child = spawn(process.execPath, [saver, games.folder, ID], { stdio: ['ignore', 'pipe', 'inherit'] })
    let printed = ''
    child.stdout.on('data', (chunk) => (printed += chunk))
    const closed = once(child, 'close')
    await Promise.race([once(child.stdout, 'data'), closed])
    await sleep(random.below(25))
    child.kill('SIGKILL')
    expect((await closed)[1]).toBe('SIGKILL')

    const saved = Number(printed.trim().split('\n').at(-1))
    const found = await games.read(ID)
    expect([saved, saved + 1]).toContain(Number(found.title))
    expect(found).toEqual({ ...record, title: found.title })
    expect(await games.ids()).toEqual([ID])
  }
})
