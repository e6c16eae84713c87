// One process owns a data folder, since two would write over each other's files. A later launch hands over to it.
//
// Each launch listens on a local socket, leaves its name in the folder, and only then calls the others named there.
// Of two that start together, at least one therefore finds the other. A name whose socket is dead was left by a crash.
import { randomBytes, randomInt } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '@shared/text/problem'
import { say, type Text } from '@shared/text/text'
import { log } from './log'

const PATIENCE_MS = 20_000
const isWindows = process.platform === 'win32'

/** What one launch asks for. */
export interface Wish {
  files: string[]
  noGpu: boolean
  /** Of the files, where the user named one. */
  encoding?: string
}

export interface Welcome {
  /** Where the owner is, if it serves a browser. */
  url?: string
  /** Why some files were not opened. */
  refusals: Text[]
}

export interface Ownership {
  /** Answers later launches. Until then, and after `stopAnswering`, they wait for their turn. */
  answer(welcome: (wish: Wish) => Promise<Welcome>): void
  stopAnswering(): void
  release(): void
}

export const handedOver = ({ url }: Welcome): Text =>
  url
    ? say(`Jungle Brunch is already running, at ${url}`, `Jungle Brunch 已經在執行，網址是 ${url}`)
    : say('Jungle Brunch is already running, in its own window.', 'Jungle Brunch 已經在執行，請使用原本的視窗。')

const noAnswer = (home: string, name: string): Problem =>
  new Problem(
    'in-use',
    say(
      `Another Jungle Brunch (process ${parseInt(name)}) is using ${home} and does not answer. Close it, then try again.`,
      `另一個 Jungle Brunch（處理程序 ${parseInt(name)}）正在使用 ${home}，而且沒有回應。請先關閉它，再試一次。`,
    ),
  )

// Not in the folder itself, whose path may be too long for a socket, nor in TMPDIR, which differs between launches.
const socketOf = (name: string): string => `${isWindows ? '\\\\.\\pipe\\' : '/tmp/'}jungle-brunch-${name}`

function forget(claims: string, name: string): void {
  try {
    rmSync(join(claims, name), { force: true })
    if (!isWindows) rmSync(socketOf(name), { force: true })
  } catch (error) {
    log('Clearing an old claim to the data folder', error)
  }
}

/** Leaves a name among the claims, and gives the others. It is an empty file, so that a full disk has room for it. */
function enter(claims: string, name: string): string[] {
  let names: string[] = []
  try {
    mkdirSync(claims, { recursive: true, mode: 0o700 })
    try {
      writeFileSync(join(claims, name), '')
    } finally {
      names = readdirSync(claims)
    }
  } catch (error) {
    // The app still opens in a folder that cannot be written to, and each save says that it failed.
    log('Claiming the data folder', error)
  }
  return names.filter((other) => other !== name && /^\d+-[\da-f]+$/.test(other))
}

async function call(name: string, wish: Wish, signal: AbortSignal): Promise<Welcome | 'dead' | 'busy'> {
  const socket = connect(socketOf(name))
  const hangUp = () => socket.destroy()
  signal.addEventListener('abort', hangUp)
  socket.write(`${JSON.stringify(wish)}\n`)
  try {
    return JSON.parse(await text(socket))
  } catch (error) {
    return ['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'dead' : 'busy'
  } finally {
    signal.removeEventListener('abort', hangUp)
  }
}

async function listen(claims: string, name: string): Promise<Ownership> {
  let welcome: ((wish: Wish) => Promise<Welcome>) | undefined
  const server = createServer((socket) => {
    const hangUp = () => socket.destroy()
    const reply = async (line: string) => socket.end(JSON.stringify(await welcome?.(JSON.parse(line))) ?? '')
    socket.unref().on('error', hangUp)
    createInterface(socket)
      .on('error', hangUp)
      .once('line', (line) => reply(line).catch(hangUp))
  })
  await once(server.listen(socketOf(name)).unref(), 'listening')
  if (!isWindows) chmodSync(socketOf(name), 0o600)
  function release(): void {
    process.off('exit', release)
    server.close()
    forget(claims, name)
  }
  process.on('exit', release)
  return { answer: (given) => (welcome = given), stopAnswering: () => (welcome = undefined), release }
}

/** Makes this process the folder's owner until it ends, or else hands the wish to the owner and gives its reply. */
export async function ownOrHandOver(home: string, wish: Wish, patience = PATIENCE_MS): Promise<Ownership | Welcome> {
  const claims = join(home, 'running')
  const signal = AbortSignal.timeout(patience)
  for (;;) {
    // A new name each time, since another launch may be about to clear away the last.
    const name = `${process.pid}-${randomBytes(8).toString('hex')}`
    const ownership = await listen(claims, name)
    const others = enter(claims, name)
    const replies = await Promise.all(others.map((other) => call(other, wish, signal)))
    for (const other of others.filter((_, at) => replies[at] === 'dead')) forget(claims, other)
    if (replies.every((reply) => reply === 'dead')) return ownership

    ownership.release()
    const welcome = replies.find((reply) => typeof reply === 'object')
    if (welcome) return welcome
    await sleep(randomInt(20, 200))
    if (signal.aborted) throw noAnswer(home, others[replies.indexOf('busy')])
  }
}
