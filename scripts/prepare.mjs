// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work in a fresh clone.
// npm also runs this after an install, before `npm pack`, and in its own clone when it installs the app from git.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '..'))

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0)

const newestIn = (folder) =>
  Math.max(changedAt(folder), ...readdirSync(folder, { recursive: true }).map((name) => changedAt(join(folder, name))))

// Standard output is left to the command that follows, such as `npm pack --json`.
function run(command) {
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true })
  if (status !== 0) process.exit(status ?? 1)
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json')
  const { packages } = readJson('node_modules/.package-lock.json')
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => packages[`node_modules/${name}`]?.version === version,
  )
}

// The flags of the npm that started this script, such as --global, reach an inner one through the environment.
const HERE = '--global=false --location=project --prefix . --dry-run=false'

// npm writes this file last, so a broken install counts as missing.
if (!existsSync('node_modules/.package-lock.json') || !isInstalled()) {
  // With scripts, the install would run this one again.
  run(`npm ci ${HERE} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`)
}

const sources = Math.max(
  ...['src-main', 'src-renderer', 'src-shared', 'packaging'].map(newestIn),
  ...['package.json', 'package-lock.json', 'electron.vite.config.ts'].map(changedAt),
)
const OUTPUTS = [
  'main/cli.js',
  'preload/preload.js',
  'renderer/index.html',
  'pocket/jungle-brunch.js',
  'THIRD-PARTY-NOTICES.txt',
]
const built = Math.min(...OUTPUTS.map((name) => changedAt(join('out', name))))
if (built < sources) run(`npm run ${HERE} --silent build -- --logLevel warn`)
