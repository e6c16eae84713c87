import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryFolder, testApp } from '../../app/testing/app'
import { serveToBrowser } from './server'

async function serving() {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'index.html'), 'page')
  writeFileSync(join(folder, 'private.txt'), 'not served')
  const host = await serveToBrowser((await testApp()).app, folder)
  onTestFinished(() => host.close())
  const { hostname, port, pathname, origin } = new URL(host.url)
  const statusOf = (path, options = {}) =>
    new Promise((resolve, reject) => {
      request({ hostname, port, path, ...options }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end()
    })
  return { hostname, origin, base: pathname, statusOf }
}

test('serves its page on the loopback address, under the token', async () => {
  const { hostname, origin, base, statusOf } = await serving()
  expect([hostname, await statusOf(base), await statusOf(base, { headers: { origin } })]).toEqual([
    '127.0.0.1',
    200,
    200,
  ])
})

test('refuses a wrong token, Host or Origin, for pages, events and calls alike', async () => {
  const { base, statusOf } = await serving()
  for (const [path, method] of [
    ['', 'GET'],
    ['events?tab=a', 'GET'],
    ['call?tab=a&id=1', 'POST'],
  ]) {
    const statuses = await Promise.all([
      statusOf(`/${path}`, { method }),
      statusOf(`/${'0'.repeat(48)}/${path}`, { method }),
      statusOf(base + path, { method, headers: { host: 'other.example' } }),
      statusOf(base + path, { method, headers: { origin: 'http://other.example' } }),
      statusOf(base + path, { method, headers: { origin: 'null' } }),
    ])
    expect(statuses).toEqual([403, 403, 403, 403, 403])
  }
})

test.each(['private.txt', 'assets/../private.txt', 'assets/..%2Fprivate.txt'])(
  'serves no other file: %s',
  async (path) => {
    const { base, statusOf } = await serving()
    expect(await statusOf(base + path)).toBe(404)
  },
)
