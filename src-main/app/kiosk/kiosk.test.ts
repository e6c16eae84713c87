import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ROUTES, type Method } from '@shared/api'
import { DOUBLED } from '../../tutor/testing/houses'
import { isOpenToCustomers } from './kiosk'
import { testApp } from '../testing/app'

const PIN = '48213975'

async function lockedApp() {
  const app = await testApp()
  await app.call('store.change', { cards: DOUBLED.cards })
  await app.call('learners.add', { name: 'Mei' })
  const { id: staffGame } = await app.call('practice.first', { seed: 1 })
  await app.call('kiosk.lock', { pin: PIN, idleMinutes: 3 })
  return { ...app, staffGame }
}

/** Every file but the lock's own and the library's cache. */
const filesOf = (home: string) =>
  readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !['kiosk.json', 'library.index'].includes(entry.name))
    .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), 'utf8')])

test('nothing that reaches files, the library or the store’s setup is open to customers', () => {
  const open = (Object.keys(ROUTES) as Method[]).filter(isOpenToCustomers)
  const reachesOut = /^(store|library|print|audience|entry|share)\.|export|import|upload|pick|save|recent/i
  expect(open.filter((method) => reachesOut.test(method))).toEqual([])
})

test('the customers’ screens call only routes that are open to them', () => {
  const renderer = join(__dirname, '../../../src-renderer')
  const sources = [
    'screens/learn',
    'screens/play',
    'screens/puzzles',
    'screens/referee',
    'screens/rules',
    'screens/watch',
    'stage',
  ].flatMap((screen) => filesOf(join(renderer, screen)).map(([, source]) => source))
  const called = new Set(sources.join('').match(/(?<=call\(\s*')[\w.]+/g)) as Set<Method>
  // The referee hides its Save button in the kiosk, and so never has a saved game to ask about.
  // The analysis board, authors' questions, sharing a game and renumbering its cards are the staff's too.
  // Only a phone's referee exports.
  const closed = [...called].filter((method) => !isOpenToCustomers(method) && !method.startsWith('share.'))
  expect(closed.sort()).toEqual([
    'board.open',
    'cards.amend',
    'games.export',
    'print.png',
    'questions.form',
    'questions.good',
    'questions.lessons',
    'questions.list',
    'questions.set',
    'referee.export',
    'referee.save',
    'referee.standing',
  ])
})

test('a locked app refuses staff routes, a new PIN and files from outside', async () => {
  const { app, call, events, home, staffGame } = await lockedApp()
  const refused = { code: 'kiosk-locked' }
  await expect(call('games.recent')).rejects.toMatchObject(refused)
  await expect(call('store.export')).rejects.toMatchObject(refused)
  await expect(call('store.change', {})).rejects.toMatchObject(refused)
  await expect(call('games.upload', { name: 'a.txt', base64: '' })).rejects.toMatchObject(refused)
  await expect(call('kiosk.lock', { pin: '0000', idleMinutes: 1 })).rejects.toMatchObject(refused)
  await app.open([join(home, 'games', staffGame)])
  expect(events.at(-1)).toMatchObject({ name: 'problem', payload: refused })
})

test('customers get the store’s box, and none of its games or learners', async () => {
  const { call, staffGame } = await lockedApp()
  expect((await call('rules.house')).cards).toEqual(DOUBLED.cards)
  expect((await call('practice.lobby')).unfinished).toEqual([])
  expect((await call('learn.overview')).learners).toHaveLength(1)
  await expect(call('games.view', { id: staffGame, viewer: 'all' })).rejects.toMatchObject({ code: 'cannot-read' })
  expect(await call('kiosk.state')).toEqual({ locked: true, hasPin: true, idleMinutes: 3 })
})

test('a visit leaves nothing for the next group, or for the staff', async () => {
  const { call, home } = await lockedApp()
  const before = filesOf(home).filter(([path]) => !path.includes('kiosk-visits'))
  const visit = async () => {
    await call('settings.change', { language: 'zh-TW' })
    await call('learners.add', { name: 'Visitor' })
    await call('practice.first', { seed: 2 })
    expect((await call('practice.lobby')).unfinished).toHaveLength(1)
  }
  await visit()
  await call('kiosk.reset')
  expect((await call('window.start')).settings.language).toBeUndefined()
  await visit()
  await call('kiosk.unlock', { pin: PIN })
  expect(filesOf(home)).toEqual(before)
  expect((await call('learn.overview')).learners.map(({ name }) => name)).toEqual(['', 'Mei'])
})

test('the PIN is stored hashed, holds after a restart, and is forgotten with its file', async () => {
  const { app, home } = await lockedApp()
  await app.close()
  expect(readFileSync(join(home, 'kiosk.json'), 'utf8')).not.toContain(PIN)
  const again = await testApp(home)
  await expect(again.call('games.recent')).rejects.toMatchObject({ code: 'kiosk-locked' })
  await again.app.close()

  rmSync(join(home, 'kiosk.json'))
  const recovered = await testApp(home)
  expect(await recovered.call('kiosk.state')).toMatchObject({ locked: false, hasPin: false })
  expect((await recovered.call('rules.house')).cards).toEqual(DOUBLED.cards)
  expect(existsSync(join(home, 'kiosk-visits'))).toBe(false)
})

test('five wrong PINs cost a wait, and then the right one works, in full-width digits too', async () => {
  const { call } = await lockedApp()
  for (let tries = 0; tries < 5; tries++)
    await expect(call('kiosk.unlock', { pin: '1111' })).rejects.toThrow('Wrong PIN')
  await expect(call('kiosk.unlock', { pin: PIN })).rejects.toMatchObject({ code: 'wait' })
  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 31_000)
  onTestFinished(() => later.mockRestore())
  await call('kiosk.unlock', { pin: '４８２１３９７５' })
  expect(await call('kiosk.state')).toMatchObject({ locked: false })
})

test.each([undefined, '123', 'abcd', '123456789'])('the first lock refuses the PIN %j', async (pin) => {
  const { call } = await testApp()
  await expect(call('kiosk.lock', { pin, idleMinutes: 3 })).rejects.toThrow('A PIN has 4 to 8 digits')
  expect(await call('kiosk.state')).toMatchObject({ locked: false })
})

test('a visit starts in the customers’ language', async () => {
  const { call } = await testApp()
  await call('settings.change', { language: 'en', customerLanguages: ['zh-TW', 'en'] })
  await call('kiosk.lock', { pin: '2580', idleMinutes: 3 })
  expect((await call('window.start')).settings.language).toBe('zh-TW')
})
