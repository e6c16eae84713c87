import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { promoteBranch } from '@shared/branches'
import { changeNote } from '@shared/notes'
import { appendMoves } from '@shared/tree'
import { randomGame } from '../analysis/random-game'
import { temporaryFolder } from '../app/testing/app'
import { Desk } from './desk'
import { GameFolder } from './game-folder'
import { makeReplayFile } from './replay-file'

const noted =
  (node, text, was = '') =>
  (record) =>
    changeNote(record, { scope: 'round', at: { node } }, { words: { was, text } })
function branched(record) {
  const { id, parent, ...move } = record.nodes[2]
  return appendMoves(record, parent, [{ ...move, up: move.down, down: move.up }])
}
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
  return { folder, library, desk, id, original, problems, changed, files, allNotes }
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

const SENTENCE = 'The bat should have gone to teh tiger.'

test.each([
  ['a new title', (record) => ({ ...record, title: 'Theirs' })],
  ['more words in our note', noted(1, `${SENTENCE} Agreed.`, SENTENCE)],
  ['a correction to our note', noted(1, SENTENCE.replace('teh', 'the'), SENTENCE)],
  ['a mark on our note', (record) => changeNote(record, record.notes[0], { mark: '!' })],
  ['a branch made the main line', (record) => promoteBranch(branched(record), record.nextId)],
])('a plain outside update makes no copy: %s', async (_, update) => {
  const { desk, library, id, problems, files } = await deskWithGame()
  const theirs = update(await desk.edit(id, noted(1, SENTENCE)))
  await library.write(id, theirs)
  await desk.refresh()
  expect([await desk.read(id), await library.read(id), files(), problems]).toEqual([theirs, theirs, [id], []])
})

test('an outside change that missed ours is merged with it', async () => {
  const { desk, library, id, original, problems, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  await library.write(id, noted(2, 'theirs')(original))
  await desk.refresh()
  expect([await allNotes(), problems]).toEqual([[['theirs', 'mine']], []])
})

test('our notes are not put on another game that takes the name', async () => {
  const { desk, library, id, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  await library.write(id, randomGame(2, 2))
  await desk.refresh()
  expect(await allNotes()).toEqual([[], ['mine']])
})

test('an outside write that lands during our save is not written over', async () => {
  const { desk, library, id, original, allNotes } = await deskWithGame()
  const replace = library.replace.bind(library)
  vi.spyOn(library, 'replace').mockImplementationOnce((...save) => {
    const saving = replace(...save)
    writeFileSync(library.pathOf(id), makeReplayFile(noted(2, 'theirs')(original)))
    return saving
  })
  await desk.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['theirs', 'mine']])
})

test('an older file does not undo "make main line" without a copy', async () => {
  const { desk, library, id, original, problems, files } = await deskWithGame()
  const older = await desk.edit(id, branched)
  const promoted = await desk.edit(id, (record) => promoteBranch(record, original.nextId))
  await library.write(id, older)
  await desk.refresh()
  expect(await library.read(files().find((name) => name !== id))).toEqual(promoted)
  expect(problems.map(({ code }) => code)).toEqual(['conflict'])
})

test('text typed while the file is half-written joins what the other writer brings', async () => {
  const { desk, library, id, original, problems, allNotes } = await deskWithGame()
  const theirs = makeReplayFile(noted(2, 'theirs')(original))
  writeFileSync(library.pathOf(id), theirs.slice(0, 500))
  await desk.edit(id, noted(1, 'mi'))
  await desk.refresh()
  await desk.edit(id, noted(1, 'mine', 'mi'))
  expect((await desk.open(id)).unsaved.code).toBe('being-written')
  writeFileSync(library.pathOf(id), theirs)
  await desk.refresh()
  expect([await allNotes(), problems, (await desk.open(id)).unsaved]).toEqual([[['theirs', 'mine']], [], undefined])
})

test('a file that stays damaged is left alone, and our work goes on beside it', async () => {
  const { desk, library, id, files } = await deskWithGame()
  await desk.edit(id, noted(1, 'mine'))
  writeFileSync(library.pathOf(id), '{"format": "jungle')
  expect(await desk.flush()).toBeUndefined()
  await desk.edit(id, noted(2, 'more'))
  expect(readFileSync(library.pathOf(id), 'utf8')).toBe('{"format": "jungle')
  const copies = files().filter((name) => name !== id)
  expect(await Promise.all(copies.map(async (copy) => textsOf(await library.read(copy))))).toEqual([['mine', 'more']])
})

test.each([
  ['renamed', renameSync],
  ['copied and deleted', (from, to) => [writeFileSync(to, readFileSync(from)), rmSync(from)]],
])('a game %s from outside goes on under its new name only', async (_, move) => {
  const { desk, library, id, changed, files, allNotes } = await deskWithGame()
  await desk.edit(id, noted(1, 'before'))
  move(library.pathOf(id), library.pathOf('final.jbrunch'))
  await desk.edit(id, noted(2, 'old window'))
  changed.length = 0
  await desk.edit('final.jbrunch', noted(3, 'new window'))
  expect([files(), await allNotes()]).toEqual([['final.jbrunch'], [['before', 'old window', 'new window']]])
  expect(changed).toEqual(['final.jbrunch', id])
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
