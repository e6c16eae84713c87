import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { addressesOf } from './addresses'
import { listen, siteOf } from './listener'

const HOST = '127.0.0.1'
const SCRIPT = 'console.log("老虎")\n'.repeat(200)
const FILES = new Map([
  ['index.html', Buffer.from('<h1>Pocket</h1>')],
  ['assets/app.js', Buffer.from(SCRIPT)],
])

async function start(maxConnections = undefined) {
  const site = siteOf(FILES)
  const listener = await listen(() => site, HOST, 0, maxConnections)
  onTestFinished(() => listener.close())
  async function ask(path, method = 'GET', headers = {}) {
    const sent = request({ host: HOST, port: listener.port, path, method, headers, agent: false }).end()
    const [response] = await once(sent, 'response')
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
  }
  return { listener, ask }
}

test('GET gives a file with its type, compressed if the phone likes, and only once', async () => {
  const { ask, listener } = await start()
  expect(listener.visitors()).toBe(0)
  const page = await ask('/?from=card')
  expect([page.headers['content-type'], String(page.body)]).toEqual(['text/html; charset=utf-8', '<h1>Pocket</h1>'])
  expect(listener.visitors()).toBe(1)

  const script = await ask('/assets/app.js', 'GET', { 'accept-encoding': 'gzip, deflate' })
  expect(script.headers).toMatchObject({ 'content-encoding': 'gzip', 'content-type': 'text/javascript; charset=utf-8' })
  expect(String(gunzipSync(script.body))).toBe(SCRIPT)
  const again = await ask('/assets/app.js', 'GET', { 'if-none-match': script.headers.etag })
  expect([again.status, again.body.length]).toEqual([304, 0])
})

test('HEAD gives the length and no body', async () => {
  const { status, headers, body } = await (await start()).ask('/assets/app.js', 'HEAD')
  expect([status, headers['content-length'], body.length]).toEqual([200, String(Buffer.byteLength(SCRIPT)), 0])
})

test('no other path or method is answered', async () => {
  const { ask } = await start()
  const others = ['/assets', '/assets/', '/call', '/events', '/settings.json', '/games/', '/../package.json', '/%']
  for (const path of [...others, '/assets/../index.html', '/assets/%2e%2e/index.html', '/__proto__', '//'])
    expect([path, (await ask(path)).status]).toEqual([path, 404])
  for (const method of ['POST', 'PUT', 'DELETE', 'PATCH', 'OPTIONS'])
    expect(await ask('/', method)).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } })
})

test('a connection past the limit is dropped, and its place is free again once another leaves', async () => {
  const { ask, listener } = await start(2)
  const idle = [0, 1].map(() => connect(listener.port, HOST).on('error', () => undefined))
  await Promise.all(idle.map((socket) => once(socket, 'connect')))
  await expect(ask('/')).rejects.toThrow()
  idle[0].destroy()
  await expect.poll(async () => (await ask('/')).status, { timeout: 20_000 }).toBe(200)
})

test('the address that phones most likely reach comes first', () => {
  const at = (address, internal = false) => ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' })
  const addresses = addressesOf({
    lo: [at('127.0.0.1', true)],
    'vEthernet (Virtual Switch)': [at('172.20.0.1')],
    ppp0: [at('203.0.113.9')],
    en0: [at('fe80::1'), at('10.0.0.7')],
    'Wi-Fi': [at('192.168.1.20')],
  })
  expect(addresses.map(({ address, kind }) => `${kind} ${address}`)).toEqual([
    'wifi 192.168.1.20',
    'network 10.0.0.7',
    'virtual 172.20.0.1',
    'public 203.0.113.9',
    'this-computer 127.0.0.1',
  ])
})
