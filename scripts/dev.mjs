// Runs the app with live reloading. Arguments go to electron-vite, which does not download Electron by itself.
import { spawnSync } from 'node:child_process'
import electron from 'electron'

// Chromium refuses to start its sandbox as root.
const sandbox = process.getuid?.() === 0 ? ['--noSandbox'] : []
// Terminals inside other Electron apps set this, and it would start Electron as plain Node.
delete process.env.ELECTRON_RUN_AS_NODE
const { status } = spawnSync('electron-vite', ['dev', ...sandbox, ...process.argv.slice(2)], {
  stdio: 'inherit',
  shell: process.platform === 'win32',
  env: { ...process.env, ELECTRON_EXEC_PATH: electron },
})
process.exit(status ?? 1)
