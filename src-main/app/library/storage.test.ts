import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import * as promises from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { newLearner } from '@shared/settings/learner'
import { fillFolder } from '../../storage/testing/library'
import { temporaryFolder, testApp } from '../testing/app'

vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, renameSync: vi.fn(real.renameSync) }
})
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, open: vi.fn(real.open), rename: vi.fn(real.rename) }
})
afterEach(() => void vi.resetAllMocks())

const ID = '0.jbrunch'
const soon = (check) => vi.waitFor(check, { timeout: 15_000 })
const read = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'))
const payloads = (events, wanted) => events.flatMap(({ name, payload }) => (name === wanted ? [payload] : []))
function busy() {
  throw Object.assign(new Error('busy'), { code: 'EBUSY' })
}

function homeWith(name, value) {
  const home = temporaryFolder()
  fs.writeFileSync(join(home, name), JSON.stringify({ version: 1, ...value }))
  return home
}

// Windows has no limit on a file's size that a test can set.
test.runIf(process.platform !== 'win32')('a short write fails, and leaves the old file', { timeout: 60_000 }, () => {
  const folder = temporaryFolder()
  const out = join(folder, 'out.jbrunch')
  fillFolder(folder, 1)
  fs.writeFileSync(out, 'the good file')
  const command = [process.execPath, resolve('out/main/cli.js'), 'export', join(folder, ID), '--format', 'jbrunch']
  const env = { ...process.env, JUNGLE_BRUNCH_HOME: temporaryFolder() }
  for (const where of ['--out "$0"', `> "${join(temporaryFolder(), 'redirected')}"`]) {
    const limited = ['-c', `ulimit -f 2; exec "$@" --lang en ${where}`, out, ...command]
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8', env })
    expect([status, stderr]).toEqual([1, expect.stringContaining('larger than this disk allows')])
  }
  expect([fs.readFileSync(out, 'utf8'), fs.readdirSync(folder)]).toEqual(['the good file', [ID, 'out.jbrunch']])
})

test('a rename is tried again while another program holds the file', async () => {
  const { call, home, events } = await testApp()
  fillFolder(join(home, 'games'), 1)
  fs.renameSync.mockImplementationOnce(busy).mockImplementationOnce(busy)
  await call('library.tag', { id: ID, tags: ['held'] })
  promises.rename.mockImplementationOnce(busy)
  await call('library.delete', { ids: [ID] })
  expect([read(home, 'games', 'Deleted games', ID).tags, payloads(events, 'problem')]).toEqual([['held'], []])
})

test('what a crash left is cleared, and nothing else', async () => {
  const home = temporaryFolder()
  const games = join(home, 'games')
  fillFolder(games, 1)
  const others = ['0.jbrunch.2', '0.jbrunch.20260101', 'notes.tmp']
  const left = ['0.jbrunch.1234567890', '.jungle-brunch-0123456789ab.0.tmp', '.0.17']
  for (const name of [...others, ...left]) fs.writeFileSync(join(games, name), '')
  fs.writeFileSync(join(home, 'settings.json.1234567890'), '')
  await testApp(home)
  await soon(() => expect(fs.readdirSync(games)).toEqual([ID, ...others]))
  expect(fs.readdirSync(home)).not.toContain('settings.json.1234567890')
})

describe('a library on a drive', () => {
  function onDrive() {
    const drive = join(temporaryFolder(), 'drive')
    const folder = join(drive, 'games')
    fillFolder(folder, 1)
    const home = homeWith('settings.json', { libraryFolder: folder })
    const unplug = () => fs.renameSync(drive, `${drive} away`)
    return { drive, folder, home, unplug, plugIn: () => fs.renameSync(`${drive} away`, drive) }
  }

  test('is said to be missing, keeps edits, and resumes', { timeout: 40_000 }, async () => {
    const { drive, folder, home, unplug, plugIn } = onDrive()
    const { call, events } = await testApp(home)
    await call('games.view', { id: ID })
    unplug()
    await soon(() => expect(payloads(events, 'library.missing')).toMatchObject([{ code: 'library-missing' }]))
    await call('library.tag', { id: ID, tags: ['kept'] })
    expect((await call('games.view', { id: ID })).unsaved.code).toBe('library-missing')
    expect(fs.existsSync(drive)).toBe(false)
    plugIn()
    await soon(() => expect([read(folder, ID).tags, payloads(events, 'library.missing')[1]]).toEqual([['kept'], null]))
    expect(fs.readdirSync(folder)).toEqual([ID])
  })

  test('is not made anew at the start, even where its mount point stays', { timeout: 40_000 }, async () => {
    const { drive, folder, home, unplug, plugIn } = onDrive()
    const upload = { name: ID, base64: fs.readFileSync(join(folder, ID), 'base64') }
    unplug()
    fs.mkdirSync(drive)
    const { call, events } = await testApp(home)
    expect(payloads(events, 'library.missing')).toMatchObject([{ code: 'library-missing' }])
    await expect(call('games.upload', upload)).rejects.toMatchObject({ code: 'library-missing' })
    await expect(call('games.view', { id: ID })).rejects.toMatchObject({ code: 'library-missing' })
    fs.rmdirSync(drive)
    plugIn()
    await soon(async () => expect((await call('library.list', { query: {} })).total).toBe(1))
  })

  test('is watched again when another folder takes its place unannounced', { timeout: 40_000 }, async () => {
    const { folder, home, unplug } = onDrive()
    const { call, events } = await testApp(home)
    await call('games.view', { id: ID })
    const game = read(folder, ID)
    unplug()
    fs.mkdirSync(folder, { recursive: true })
    for (const title of ['Second', 'Third']) {
      events.length = 0
      fs.writeFileSync(join(folder, ID), JSON.stringify({ ...game, title }))
      await soon(() => expect(payloads(events, 'games.changed')).toEqual([{ id: ID }]))
    }
  })
})

describe("the app's own files", () => {
  const ann = { ...newLearner(1, 'Ann'), lessons: ['eat/feed'] }

  test('lose only the field that is bad, and say so once', async () => {
    const good = { libraryFolder: temporaryFolder(), cards: STAND_INS, later: [1] }
    const home = homeWith('settings.json', { ...good, theme: 'sepia', zoom: 9 })
    const { services, events } = await testApp(home)
    expect(services.settings.value).toEqual({ version: 1, ...good })
    expect(payloads(events, 'problem')).toMatchObject([{ text: { en: expect.stringContaining('theme must be') } }])
    const copy = fs.readdirSync(home).find((name) => name.startsWith('settings.json.damaged-'))
    expect(read(home, copy).theme).toBe('sepia')
    expect(payloads((await testApp(home)).events, 'problem')).toEqual([])
  })

  test('lose only the innermost part that is bad', async () => {
    const spoilt = { ...ann, lessons: [7, ...ann.lessons, null], scores: { bat: { right: -1, tried: 1, recent: [] } } }
    const { services } = await testApp(homeWith('progress.json', { current: 'Ann', learners: ['Bo', spoilt] }))
    expect(services.progress.learners).toEqual([newLearner(0), ann])
  })

  test('of a later version are set aside whole', async () => {
    const { events } = await testApp(homeWith('settings.json', { version: 2 }))
    expect(payloads(events, 'problem')).toMatchObject([{ code: 'set-aside' }])
  })

  async function startWhileBusy(times) {
    const home = homeWith('progress.json', { current: 1, learners: [ann] })
    const { open } = await vi.importActual('node:fs/promises')
    promises.open.mockImplementation((path) => (path.endsWith('progress.json') && times-- > 0 ? busy() : open(path)))
    return testApp(home)
  }

  test('are read again after one EBUSY', async () => {
    const { services, events } = await startWhileBusy(1)
    expect([services.progress.current, payloads(events, 'problem')]).toEqual([ann, []])
  })

  test('are never written over while they are out of reach', { timeout: 40_000 }, async () => {
    const { services, events, home } = await startWhileBusy(Infinity)
    expect(payloads(events, 'problem')).toMatchObject([{ code: 'cannot-read' }])
    await expect(services.progress.add('Bo')).rejects.toMatchObject({ code: 'cannot-read' })
    expect(read(home, 'progress.json').learners).toEqual([ann])
    promises.open.mockReset()
    await soon(() => expect(services.progress.current).toEqual(ann))
    await services.progress.add('Bo')
    expect(read(home, 'progress.json').learners.map(({ name }) => name)).toEqual(['', 'Ann', 'Bo'])
  })
})
