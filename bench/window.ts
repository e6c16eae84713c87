import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { PROJECT, ROOT_SWITCHES, startElectron } from '../e2e/support/hosts'
import { openSample, settled } from '../e2e/support/window'
import { median, type Figure } from './figure'
import { megabytesOf } from './memory'

const STARTS = 7
/** Long enough for either window to be up before the debugger comes to ask when that was. */
const UNDISTURBED_MS = 3000

const BARE_APP = {
  'package.json': '{"name": "bare", "main": "main.js"}',
  'index.html': '<h1 elementtiming="usable">Bare</h1>',
  'main.js': `const { app, BrowserWindow } = require('electron')
    app.setPath('userData', process.env.JUNGLE_BRUNCH_HOME + '/window')
    app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 720 }).loadFile(__dirname + '/index.html'))`,
}

const PAINTED_AT = `new Promise((resolve) => new PerformanceObserver((list) =>
  resolve(performance.timeOrigin + list.getEntries()[0].startTime)).observe({ type: 'element', buffered: true }))`

/** From starting the process until the element marked `usable` is on the screen. */
async function startTime(app: string, home: string): Promise<number> {
  const electron = createRequire(__filename)('electron') as string
  const started = Date.now()
  const child = spawn(electron, [...ROOT_SWITCHES, '--remote-debugging-port=0', app], {
    env: { ...process.env, JUNGLE_BRUNCH_HOME: home },
  })
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  await sleep(UNDISTURBED_MS)
  try {
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(log)?.[0] ?? `no debugger in: ${log}`, {
      noDefaults: true,
    })
    return (await browser.contexts()[0].pages()[0].evaluate<number>(PAINTED_AT)) - started
  } finally {
    child.kill()
    await once(child, 'exit')
  }
}

async function startUp(folder: string): Promise<Figure> {
  for (const [name, text] of Object.entries(BARE_APP)) writeFileSync(join(folder, name), text)
  const bare: number[] = []
  const ours: number[] = []
  for (let i = 0; i < STARTS; i++) {
    bare.push(await startTime(folder, join(folder, 'bare')))
    ours.push(await startTime(PROJECT, join(folder, 'ours')))
  }
  const ratio = median(ours) / median(bare)
  const spread = (times: number[]) =>
    `${median(times).toFixed(0)} ms (${Math.min(...times).toFixed(0)}–${Math.max(...times).toFixed(0)})`
  return {
    name: `start to a usable home screen, median of ${STARTS}`,
    value: `${spread(ours)}, ${ratio.toFixed(2)} times a bare window's ${spread(bare)}`,
    target: 'at most 1.4 times',
    met: ratio <= 1.4,
  }
}

async function memory(folder: string): Promise<Figure> {
  const { page, electron, close } = await startElectron({ home: join(folder, 'memory') })
  let peak = 0
  for (let sample = 0; sample < 4; sample++) {
    await openSample(page, sample)
    for (let step = 0; step < 120; step++) await page.keyboard.press('ArrowRight', { delay: 30 })
    await settled(page)
    peak = Math.max(peak, megabytesOf(electron?.process().pid ?? NaN))
    await page.getByTestId('home').click()
  }
  await close()
  return {
    name: 'memory of all processes (PSS), at its highest over the four samples',
    value: `${peak.toFixed(0)} MB`,
    target: 'under 400 MB',
    met: peak < 400,
  }
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  try {
    return [await startUp(folder), await memory(folder)]
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
