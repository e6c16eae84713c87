import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { temporaryFolder } from '../app/testing/app'
import { openHome, openPracticeFile, openSettings } from './home'
import { isPin, openKioskFile } from './kiosk-file'
import { ProgressFile } from './progress-file'

const SAMPLES = join(__dirname, 'fixtures/home-version-1')
const sample = (name) => JSON.parse(readFileSync(join(SAMPLES, name), 'utf8'))

test('the app’s own files of format version 1 open whole', async () => {
  const home = temporaryFolder()
  cpSync(SAMPLES, home, { recursive: true })
  const problems = []
  const [settings, practice, kiosk, progress] = await Promise.all(
    [openSettings, openPracticeFile, openKioskFile, ProgressFile.open].map((open) =>
      open(home, (problem) => problems.push(problem)),
    ),
  )
  expect(problems).toEqual([])
  const saved = sample('settings.json')
  expect(settings.value).toEqual({ ...saved, options: { ...DEFAULT_OPTIONS, ...saved.options } })
  expect(practice.value).toEqual(sample('practice.json'))
  expect(kiosk.value).toEqual(sample('kiosk.json'))
  expect(progress.current).toEqual(sample('progress.json').learners[0])
  expect(await isPin('2580', kiosk.value.pin)).toBe(true)
})

test('a chosen home is made, but never its missing parents', () => {
  const drive = temporaryFolder()
  expect(() => openHome(join(drive, 'unplugged/home'))).toThrow(`${join(drive, 'unplugged')} is missing`)
  expect(openHome(join(drive, 'home'))).toBe(join(drive, 'home'))
  expect(readdirSync(drive)).toEqual(['home'])
})
