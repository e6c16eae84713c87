import { execFile, spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { exists } from '../../storage/disk'

export const PACKAGE_FOLDER = join(__dirname, '../..')

const DOWNLOAD_MINUTES = 5
const SLOW_MS = 3000
const MAX_CAUSE_CHARACTERS = 200
const SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** Electron downloads itself on first use. Another process asks for it, to keep a failure's noise off the screen. */
export async function findElectron(whenSlow: () => void): Promise<string | undefined> {
  const slow = setTimeout(whenSlow, SLOW_MS)
  const path = await promisify(execFile)(process.execPath, ['-p', 'require("electron")'], {
    cwd: PACKAGE_FOLDER,
    timeout: DOWNLOAD_MINUTES * 60_000,
  }).then(
    ({ stdout }) => stdout.trim().split('\n').at(-1),
    () => undefined,
  )
  clearTimeout(slow)
  return path && exists(path) ? path : undefined
}

/** The line of Chromium's or the loader's complaints that is most likely to name the cause. */
function causeIn(complaints: string[]): string | undefined {
  const line = [/FATAL|shared librar/, /display/i, /\S/]
    .map((sign) => complaints.find((complaint) => sign.test(complaint)))
    .find(Boolean)
  return line
    ?.replace(/^\[.*?\] |^.*error while loading shared libraries: /, '')
    .trim()
    .slice(0, MAX_CAUSE_CHARACTERS)
}

/** Gives the app's exit status, or else the cause if Electron ended before the app had started. */
export function runElectron(
  electron: string,
  switches: string[],
  files: string[],
): Promise<{ status: number } | { cause: string }> {
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  // Terminals inside other Electron apps set this, and it would start Electron as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, [...sandbox, ...switches, PACKAGE_FOLDER, ...files], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...env, [WATCHED]: '1' },
  })

  let started = false
  let stopped = false
  const complaints: string[] = []
  createInterface(child.stderr).on('line', (line) => (started ? console.error(line) : complaints.push(line)))
  createInterface(child.stdout).on('line', (line) => (line === STARTED ? (started = true) : line && console.log(line)))
  function stop(signal: NodeJS.Signals): void {
    stopped = true
    child.kill(signal)
  }
  for (const signal of SIGNALS) process.on(signal, stop)

  return new Promise<{ status: number } | { cause: string }>((end) => {
    child.on('error', ({ message }) => end({ cause: message }))
    child.on('close', (code, signal) => {
      // A second launch hands its files over, and ends well without starting.
      if (started || stopped || code === 0) end({ status: code ?? 1 })
      else end({ cause: causeIn(complaints) ?? signal ?? `exit code ${code}` })
    })
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, stop)))
}

// How the command line tells an Electron that could not start from an app that ended later.

const WATCHED = 'JUNGLE_BRUNCH_ANNOUNCE_START'
const STARTED = 'Jungle Brunch has started'

export function announceStart(): void {
  if (!process.env[WATCHED]) return
  // An app that restarts itself has nobody listening.
  Reflect.deleteProperty(process.env, WATCHED)
  console.log(STARTED)
}
