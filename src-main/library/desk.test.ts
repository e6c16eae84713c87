import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { changeNote } from '@shared/notes'
import { randomGame } from '../analysis/random-game'
import { temporaryFolder } from '../app/testing/app'
import { Desk } from './desk'
import { GameFolder } from './game-folder'

const noted = (node, text) => (record) =>
  changeNote(record, { scope: 'round', at: { node } }, { words: { was: '', text } })
const textsOf = (record) => record.notes.map((note) => note.text)

async function deskWithGame() {
  const folder = join(temporaryFolder(), 'games')
  const library = new GameFolder(folder)
  const problems = []
  const changed = []
  const desk = new Desk(library, {
    builtIn: () => undefined,
    changed: (id) => changed.push(id),
    report: (problem) => problems.push(problem),
  })
  const original = randomGame(2, 1)
  const id = await library.add(original)
  await desk.read(id)
  const files = () => readdirSync(folder).filter((name) => name.endsWith('.jbrunch'))
  const allNotes = async () => (await Promise.all(files().map((name) => library.read(name)))).map(textsOf).sort()
  return { folder, library, desk, id, original, problems, changed, allNotes }
}

test('an edit is on disk at once, and can be undone after that', async () => {
  const { desk, id, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['mine']])
  await desk.undo(id)
  expect(await allNotes()).toEqual([[]])
  await desk.redo(id)
  expect(await allNotes()).toEqual([['mine']])
})

test('what the app attaches survives an undo', async () => {
  const { desk, id } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  await desk.attach(id, (record) => ({ ...record, worked: 'out' }))
  expect(await desk.undo(id)).toMatchObject({ notes: [], worked: 'out' })
})

test('an outside change to an untouched game is simply taken up', async () => {
  const { desk, library, id, original, problems, changed, allNotes } = await deskWithGame()
  await library.write(id, noted(1, 'theirs')(original))
  await desk.refresh()
  expect(changed).toEqual([id])
  await desk.edit(id, noted(2, 'mine'))
  expect([await allNotes(), problems]).toEqual([[['theirs', 'mine']], []])
})

test('an outside change that builds on ours is no conflict', async () => {
  const { desk, library, id, problems, allNotes } = await deskWithGame()
  await library.write(id, noted(2, 'theirs')(await desk.edit(id, noted(1, 'mine'))))
  await desk.refresh()
  expect([await allNotes(), problems]).toEqual([[['mine', 'theirs']], []])
})

test('an outside change that overwrites ours keeps both versions', async () => {
  const { desk, library, id, original, problems, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  await library.write(id, noted(1, 'theirs')(original))
  await desk.refresh()
  await desk.refresh()
  expect(await allNotes()).toEqual([['mine'], ['theirs']])
  expect(problems.map(({ code }) => code)).toEqual(['conflict'])
})

test('a file damaged from outside is left alone, and our work is kept beside it', async () => {
  const { desk, library, folder, id } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  writeFileSync(join(folder, id), '{"format": "jungle')
  await expect(desk.read(id)).rejects.toMatchObject({ code: 'bad-json' })
  expect(readFileSync(join(folder, id), 'utf8')).toBe('{"format": "jungle')
  const copy = readdirSync(folder).find((name) => name !== id && name.endsWith('.jbrunch'))
  expect(textsOf(await library.read(copy))).toEqual(['mine'])
})

test('an unwritable folder is reported once, and the work is saved when it can be', async () => {
  const { desk, folder, id, problems, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'first'))
  rmSync(folder, { recursive: true })
  writeFileSync(folder, 'in the way')
  await desk.edit(id, noted(2, 'second'))
  await desk.edit(id, noted(3, 'third'))
  expect(problems.map(({ code }) => code)).toEqual(['cannot-write'])
  expect((await desk.open(id)).unsaved).toBeDefined()
  expect(await desk.flush()).toBeDefined()

  rmSync(folder)
  mkdirSync(folder)
  expect(await desk.flush()).toBeUndefined()
  expect(await allNotes()).toEqual([['first', 'second', 'third']])
})

test('the first edit of a game whose folder has just gone is kept too', async () => {
  const { desk, folder, id, allNotes } = await deskWithGame()
  rmSync(folder, { recursive: true })
  await desk.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['mine']])
})
