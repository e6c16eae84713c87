import { cpSync, mkdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder, testApp } from '../testing/app'

const SAMPLE = join(__dirname, '../../storage/fixtures/home-version-1/drafts.json')

async function page(call) {
  const { ticket, drafts } = await call('drafts.open')
  let last = 0
  return { drafts, keep: (key, draft, serial = ++last) => call('drafts.keep', { ticket, serial, key, draft }) }
}

test('drafts of format version 1 open whole', async () => {
  const home = temporaryFolder()
  cpSync(SAMPLE, join(home, 'drafts.json'))
  const { call } = await testApp(home)
  expect((await page(call)).drafts).toEqual(JSON.parse(readFileSync(SAMPLE, 'utf8')).drafts)
})

test('a draft outlives quitting until it is discarded, and a late request does not undo a newer one', async () => {
  const { app, home, call } = await testApp()
  const { keep } = await page(call)
  await keep('box', { name: '店' }, 5)
  await keep('box', { name: 'older' }, 4)
  await keep('pasted', 'text')
  await keep('pasted', undefined)
  await expect(keep('pasted', 'x'.repeat(6e6))).rejects.toThrow('too long to keep')
  await app.close()
  expect((await page((await testApp(home)).call)).drafts).toEqual({ box: { name: '店' } })
})

test('a draft that cannot be written says so, and is written at closing if it then can be', async () => {
  const { app, home, call } = await testApp()
  const { keep } = await page(call)
  mkdirSync(join(home, 'drafts.json'))
  await expect(keep('pasted', 'text')).rejects.toThrow('drafts.json')
  rmSync(join(home, 'drafts.json'), { recursive: true })
  await app.close()
  expect((await page((await testApp(home)).call)).drafts).toEqual({ pasted: 'text' })
})

test('the staff and each group at the kiosk see only their own drafts', async () => {
  const { call } = await testApp()
  const staff = await page(call)
  await staff.keep('referee', 'staff')
  await call('kiosk.lock', { pin: '2580', idleMinutes: 3 })
  await staff.keep('referee', 'late')
  const group = await page(call)
  expect(group.drafts).toEqual({})
  await group.keep('referee', 'group')
  expect((await page(call)).drafts).toEqual({ referee: 'group' })
  await call('kiosk.reset')
  expect((await page(call)).drafts).toEqual({})
  await call('kiosk.unlock', { pin: '2580' })
  await group.keep('referee', 'late')
  expect((await page(call)).drafts).toEqual({ referee: 'staff' })
})

test.each([
  [5, { referee: 'group' }],
  [60, {}],
])('a locked kiosk that starts again after %i minutes has the drafts %j', async (minutes, drafts) => {
  const { app, home, call } = await testApp()
  await call('kiosk.lock', { pin: '2580', idleMinutes: 3 })
  await (await page(call)).keep('referee', 'group')
  await app.close()
  const then = new Date(Date.now() - minutes * 60_000)
  utimesSync(join(home, 'kiosk-drafts'), then, then)
  expect((await page((await testApp(home)).call)).drafts).toEqual(drafts)
})

test('a draft that its screen cannot read is set aside when it is replaced, and the user is told once', async () => {
  const { home, call, events } = await testApp()
  await (await page(call)).keep('referee', { from: 'a later version' })
  const { ticket } = await call('drafts.open')
  for (const serial of [1, 2])
    await call('drafts.keep', { ticket, serial, key: 'referee', draft: serial, replacesUnreadable: true })
  expect(JSON.parse(readFileSync(join(home, 'drafts.json'), 'utf8'))).toEqual({
    version: 1,
    drafts: { referee: 2 },
    setAside: [{ key: 'referee', draft: { from: 'a later version' } }],
  })
  expect(events.filter(({ name }) => name === 'problem')).toMatchObject([{ payload: { code: 'set-aside' } }])
})
