import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryFolder } from '../app/testing/app'
import { ownOrHandOver } from './owner'

async function start(home, files = [], patience = undefined) {
  const result = await ownOrHandOver(home, { files, noGpu: false }, patience)
  if ('release' in result) onTestFinished(result.release)
  return result
}

test('of many launches at once after a crash, one owns the folder and gets the files of all the others', async () => {
  const home = temporaryFolder()
  mkdirSync(join(home, 'running'))
  writeFileSync(join(home, 'running', `${process.pid}-dead`), '')
  const files = ['a', 'b', '週五 決賽', 'd\ne', 'f', 'g']
  const opened = []
  const results = await Promise.all(
    files.map(async (file) => {
      const result = await start(home, [file])
      if (!('answer' in result)) return 'guest'
      opened.push(file)
      result.answer(async (wish) => (opened.push(...wish.files), { refusals: [] }))
      return 'owner'
    }),
  )
  expect(results.filter((role) => role === 'owner')).toHaveLength(1)
  expect(opened.sort()).toEqual(files.sort())
  expect(readdirSync(join(home, 'running'))).toHaveLength(1)
})

test('a launch waits for an owner that is closing, by whatever path it names the folder', async () => {
  const [home, link] = [temporaryFolder(), join(temporaryFolder(), 'link')]
  symlinkSync(home, link, 'junction')
  const owner = await start(home)
  await expect(start(link, [], 50)).rejects.toThrow(`(process ${process.pid}) is using ${link} and does not answer`)
  const next = start(link)
  owner.release()
  expect(await next).toHaveProperty('answer')
})

test('an owner that hangs is named, and not replaced', async () => {
  const home = temporaryFolder()
  ;(await start(home)).answer(() => new Promise(() => undefined))
  await expect(start(home, [], 50)).rejects.toThrow('does not answer')
  expect(readdirSync(join(home, 'running'))).toHaveLength(1)
})

test('a folder that cannot be written to does not stop the app', async () => {
  const file = join(temporaryFolder(), 'a file')
  writeFileSync(file, '')
  expect(await start(file)).toHaveProperty('answer')
})
