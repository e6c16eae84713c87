import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testApp } from '../testing/app'

// Beside the source there is no built edition.
vi.mock('../../storage/pocket-files', async (original) => {
  const real = await original()
  return { ...real, pocketFiles: (setup) => real.pocketFiles(setup, 'out/pocket') }
})

const HERE = { address: '127.0.0.1', port: 0 }
const pageAt = async (url) => (await fetch(url)).text()

test('it is off at every start, and stops with the app', async () => {
  const { call, app, home } = await testApp()
  expect((await call('wifi.state')).shared).toBeUndefined()
  const { url } = (await call('wifi.share', HERE)).shared
  expect(await pageAt(url)).toContain('jungle-brunch.js')
  await app.close()
  await expect(fetch(url)).rejects.toThrow()
  expect((await (await testApp(home)).call('wifi.state')).shared).toBeUndefined()
})

test('phones get the store’s set-up as it is now, as text, and nothing else of the computer’s', async () => {
  const { call, services, home } = await testApp()
  await call('learners.add', { name: 'Private Pat' })
  const { url } = (await call('wifi.share', HERE)).shared
  const houseNotes = { 'tiger.hunt': '</script><b>Ask Ann' }
  await services.settings.update((settings) => ({ ...settings, houseNotes, theme: 'dark' }))
  const page = await pageAt(url)
  expect(page).toContain('\\u003c/script>\\u003cb>Ask Ann')
  for (const secret of ['Private Pat', home, 'dark']) expect(page).not.toContain(secret)
})

test('a taken port gives way to a free one', async () => {
  const other = createServer().listen(0, HERE.address)
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const { port } = other.address()
  const { shared } = await (await testApp()).call('wifi.share', { ...HERE, port })
  expect(shared.port).not.toBe(port)
  expect((await fetch(shared.url)).status).toBe(200)
})

test('an address that is not listed is refused, and so is a customer at the kiosk', async () => {
  const { call } = await testApp()
  const { url } = (await call('wifi.share', HERE)).shared
  await expect(call('wifi.share', { address: '127.0.0.9' })).rejects.toMatchObject({ code: 'no-such-address' })
  await call('kiosk.lock', { pin: '2580', idleMinutes: 1 })
  await expect(call('wifi.stop')).rejects.toMatchObject({ code: 'kiosk-locked' })
  expect((await fetch(url)).status).toBe(200)
})
