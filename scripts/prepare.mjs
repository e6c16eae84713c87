// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '..'))

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0)

const newestIn = (folder) =>
  Math.max(changedAt(folder), ...readdirSync(folder, { recursive: true }).map((name) => changedAt(join(folder, name))))

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { stdio: 'inherit', shell: true })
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

// npm writes this file last, so a broken install counts as missing.
if (!existsSync('node_modules/.package-lock.json') || !isInstalled()) npm('ci --include=dev --loglevel=error')

const sources = Math.max(
  ...['src-main', 'src-renderer', 'src-shared'].map(newestIn),
  ...['package.json', 'package-lock.json', 'electron.vite.config.ts'].map(changedAt),
)
const built = Math.min(...['out/main/cli.js', 'out/preload/preload.js', 'out/renderer/index.html'].map(changedAt))
if (built < sources) npm('run --silent build -- --logLevel warn')
