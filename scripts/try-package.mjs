// Starts an installed package on a game, and fails unless its window shows that game: try-package.mjs PROGRAM [SWITCH...]
import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 180_000
/** For an error in drawing the game to reach the log. */
const LINGER_MS = 3000

const [program, ...switches] = process.argv.slice(2)
const game = join(import.meta.dirname, '../src-main/formats/fixtures/version-1.jbrunch')
const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-package-'))
const stored = (name) => (existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : '')
// A game becomes recent only once the page has gone to it.
const isShown = () => stored('window.json').includes('.jbrunch')

const isWindows = process.platform === 'win32'
const env = { ...process.env, JUNGLE_BRUNCH_HOME: home }
const app = spawn(program, [...switches, game], { env, stdio: 'inherit', detached: !isWindows })
const isRunning = () => app.exitCode === null && app.signalCode === null
while (isRunning() && !isShown() && performance.now() < PATIENCE_MS) await sleep(200)
await sleep(LINGER_MS)

const works = isRunning() && isShown() && !/Error|Problem|crashed/.test(stored('log.txt'))
console.log(`${stored('log.txt')}${program} ${works ? 'opened' : 'did not open'} the game`)
// An AppImage and the npm command run the app as their child.
if (isRunning()) process.kill(isWindows ? app.pid : -app.pid)
process.exitCode = works ? 0 : 1
