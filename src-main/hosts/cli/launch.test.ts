import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { temporaryFolder } from '../../app/testing/app'

/** A copy of the build, beside an `electron` package whose download fails or whose program is a shell script. */
function start({ program, mode = 0o755, args = [], home } = {}) {
  const folder = temporaryFolder()
  const electron = join(folder, 'node_modules/electron')
  cpSync('out/main', join(folder, 'out/main'), { recursive: true })
  symlinkSync(resolve('out/renderer'), join(folder, 'out/renderer'), 'junction')
  mkdirSync(electron, { recursive: true })
  if (program) writeFileSync(join(electron, 'electron'), `#!/bin/sh\n${program}`, { mode })
  const index = program ? 'module.exports = __dirname + "/electron"' : 'throw new Error("failed to install")'
  writeFileSync(join(electron, 'index.js'), `console.log('Downloading Electron binary...'); ${index}`)

  // With nothing on the path, no real browser opens.
  const env = { ...process.env, JUNGLE_BRUNCH_HOME: home ?? join(folder, 'home'), DISPLAY: 'none', PATH: folder }
  const cli = spawn(process.execPath, [join(folder, 'out/main/cli.js'), '--lang', 'en', ...args], { env })
  const ended = Promise.all([text(cli.stderr), once(cli, 'close')])
  onTestFinished(async () => void (cli.kill(), await ended))
  return { cli, folder, ended: ended.then(([said, [status]]) => ({ said, status })) }
}

async function expectBrowser({ cli, ended }, reason) {
  const [line] = await once(createInterface(cli.stdout), 'line')
  const page = await fetch(/http:\/\/127\.0\.0\.1\S+/.exec(line)[0])
  expect(await page.text()).toContain('<title>Jungle Brunch</title>')
  cli.kill()
  expect((await ended).said).toBe(`Electron could not ${reason}, so the app opens in your browser.\n`)
}

test('when Electron cannot be downloaded, one line says so and the browser is served', async () => {
  const started = start()
  await expectBrowser(started, 'be downloaded')
  expect(readFileSync(join(started.folder, 'home/log.txt'), 'utf8')).toContain('could not be downloaded')
})

test('a second --browser hands its game to the first, and one after a crash takes over', async () => {
  const home = temporaryFolder()
  const firstLine = async ({ cli }) => (await once(createInterface(cli.stdout), 'line'))[0]
  const first = start({ home, args: ['--browser'] })
  const [url] = /http\S+/.exec(await firstLine(first))

  writeFileSync(join(home, 'bad.jbrunch'), '{')
  const files = [resolve('src-main/formats/fixtures/version-1.jbrunch'), join(home, 'bad.jbrunch')]
  const second = start({ home, args: ['--browser', ...files] })
  const line = await firstLine(second)
  const [id] = readdirSync(join(home, 'games'))
  expect(line).toBe(`Jungle Brunch is already running, at ${url}#/watch/${encodeURIComponent(id)}`)
  expect(await second.ended).toEqual({ said: expect.stringContaining('bad.jbrunch'), status: 1 })

  first.cli.kill('SIGKILL')
  await first.ended
  expect(await firstLine(start({ home, args: ['--browser'] }))).toContain('Jungle Brunch is at')
}, 60_000)

describe.runIf(process.platform !== 'win32')('with an Electron', () => {
  test.each([
    ['electron: error while loading shared libraries: libnss3.so: not found', 'exit 127', 'libnss3.so: not found'],
    ['[1:ERROR:bus.cc] noise\n[1:FATAL:setuid.cc(158)] No usable sandbox', 'kill -KILL $$', 'No usable sandbox'],
    ['', 'exit 3', 'exit code 3'],
  ])('that cannot start, the line names the cause: %j', (complaint, end, cause) =>
    expectBrowser(start({ program: `echo '${complaint}' >&2; ${end}` }), `start (${cause})`),
  )

  test('that may not be run, the browser is served', async () => {
    const started = start({ program: 'exit 0', mode: 0o644 })
    await expectBrowser(started, `start (spawn ${join(started.folder, 'node_modules/electron/electron')} EACCES)`)
  })

  test('that started, its exit status is passed on and no browser is served', async () => {
    expect(await start({ program: 'echo Jungle Brunch has started; exit 4' }).ended).toEqual({ said: '', status: 4 })
  })

  test('--no-gpu and --encoding reach the app', async () => {
    const { cli } = start({ program: 'echo "$@"', args: ['--no-gpu', '--encoding', 'gbk'] })
    expect(await text(cli.stdout)).toContain('--lang=en --no-gpu --encoding=gbk')
  })
})
