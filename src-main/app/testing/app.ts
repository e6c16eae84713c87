import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startApp } from '../app'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'jungle-brunch-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The app with one window, spoken to as a host would. `call` rejects with the problem of a refused request. */
export async function testApp(home = temporaryFolder(), pickers = undefined) {
  const app = await startApp(home, 'en')
  onTestFinished(() => app.close())
  const events = []
  const connection = app.connect((event) => events.push(JSON.parse(event)), pickers)
  let lastCall = 0
  async function call(method, params = {}) {
    const { result, problem } = JSON.parse(await connection.call(++lastCall, JSON.stringify({ method, params })))
    if (problem) throw Object.assign(new Error(problem.text.en), problem)
    return result
  }
  await call('window.start')
  return { app, home, call, events, connection, services: app.services }
}
