// The pocket edition's visit on WebKit, the nearest thing on Linux to an iPhone. Needs Debian's webkit2gtk-driver.
import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { exportPocket, PHONES, staticHost } from './support/pocket'
import { visit } from './support/pocket-visit'

const PORT = 4455
const PATIENCE = { timeout: 30_000, intervals: [200] }

async function drive(path, body = undefined, method = body ? 'POST' : 'GET') {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
  return value
}

/** A desktop window cannot be as narrow as a phone, so the edition runs in a frame of the phone's size. */
async function visitAt(name, url) {
  const { sessionId, capabilities } = await drive('/session', { capabilities: {} })
  const send = (path, body = undefined) => drive(`/session/${sessionId}${path}`, body)
  const run = (script, ...args) => send('/execute/sync', { script, args })
  const find = (value) => send('/element', { using: 'css selector', value })
  async function enter() {
    await send('/frame', { id: 0 })
    await run(`window.errors = []
      addEventListener('pointerdown', (e) => (window.pointer = e.pointerType), true)
      for (const kind of ['error', 'unhandledrejection']) addEventListener(kind, (e) => errors.push(String(e.message ?? e.reason)))`)
  }
  try {
    await send('/window/rect', { width: 800, height: 1000 })
    await send('/url', { url })
    await enter()
    await visit({
      async tap(selector) {
        const target = await expect
          .poll(() => find(selector).catch(() => undefined), { ...PATIENCE, message: selector })
          .toBeTruthy()
          .then(() => find(selector))
        await run(`arguments[0].scrollIntoView({ block: 'center' })`, target)
        const actions = [
          { type: 'pause', duration: 750 },
          { type: 'pointerMove', origin: target, x: 0, y: 0 },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]
        await send('/actions', {
          actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
        })
      },
      see: (selector, words = '') =>
        expect
          .poll(() => run('return document.querySelector(arguments[0])?.textContent ?? 0', selector), {
            ...PATIENCE,
            message: selector,
          })
          .toEqual(expect.stringContaining(words)),
      async reload() {
        await run('window.isOld = true; location.reload()')
        await send('/frame', { id: null })
        await expect
          .poll(() => run(`return !frames[0].isOld && !!frames[0].document.querySelector('main')`), PATIENCE)
          .toBe(true)
        await enter()
      },
      async look(stop) {
        const seen = await run(`return [innerWidth, document.querySelector('main').scrollWidth, errors]`)
        expect(seen, stop).toEqual([PHONES[name].width, expect.any(Number), []])
        expect(seen[1], `${stop} scrolls sideways`).toBeLessThanOrEqual(seen[0])
        if (process.env.PICTURES)
          writeFileSync(join(process.env.PICTURES, `webkit-${name}-${stop}.png`), await send('/screenshot'), 'base64')
      },
    })
    console.log(`${name} phone: passed on WebKitGTK ${capabilities.browserVersion}, by ${await run('return pointer')}`)
  } finally {
    await drive(`/session/${sessionId}`, undefined, 'DELETE')
  }
}

async function main() {
  const site = mkdtempSync(join(tmpdir(), 'jungle-brunch-webkit-'))
  const host = await staticHost(site)
  const driver = spawn('WebKitWebDriver', [`--port=${PORT}`, '--host=127.0.0.1'], { stdio: 'ignore' })
  try {
    await expect(() => drive('/status')).toPass(PATIENCE)
    for (const [name, { width, height }] of Object.entries(PHONES)) {
      exportPocket(join(site, name))
      const frame = `<iframe src="${name}/" width="${width}" height="${height}" style="border: 0"></iframe>`
      writeFileSync(join(site, `${name}.html`), `<body style="margin: 0">${frame}`)
      await visitAt(name, host.url(`/${name}.html`))
    }
  } finally {
    driver.kill()
    host.close()
    rmSync(site, { recursive: true, force: true })
  }
}

void main()
