import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { promoteBranch } from '@shared/record/branches'
import { changeNote } from '@shared/record/notes'
import { appendMoves } from '@shared/record/tree'
import { randomGame } from '../analysis/bots/random-game'
import { temporaryFolder } from '../app/testing/app'
import { GameStore } from './game-store'
import { GameFolder } from './game-folder'
import { makeReplayFile } from '../formats/replay-file'

const noted =
  (node, text, was = '') =>
  (record) =>
    changeNote(record, { scope: 'round', at: { node } }, { words: { was, text } })
function branched(record) {
  const { id, parent, ...move } = record.nodes[2]
  return appendMoves(record, parent, [{ ...move, up: move.down, down: move.up }])
}
const textsOf = (record) => record.notes.map((note) => note.text)

async function storeWithGame() {
  const folder = join(temporaryFolder(), 'games')
  const library = new GameFolder(folder)
  const problems = []
  const changed = []
  const gameStore = new GameStore(library, {
    builtIn: () => undefined,
    changed: (id) => changed.push(id),
    report: (problem) => problems.push(problem),
  })
  const original = randomGame(2, 1)
  const id = await library.add(original)
  await gameStore.read(id)
  const files = () => readdirSync(folder).filter((name) => name.endsWith('.jbrunch'))
  const allNotes = async () => (await Promise.all(files().map((name) => library.read(name)))).map(textsOf).sort()
  return { folder, library, gameStore, id, original, problems, changed, files, allNotes }
}

test('an edit is on disk at once, and can be undone after that', async () => {
  const { gameStore, id, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['mine']])
  await gameStore.undo(id)
  expect(await allNotes()).toEqual([[]])
  await gameStore.redo(id)
  expect(await allNotes()).toEqual([['mine']])
})

test('what the app attaches survives an undo', async () => {
  const { gameStore, id } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  await gameStore.attach(id, (record) => ({ ...record, worked: 'out' }))
  expect(await gameStore.undo(id)).toMatchObject({ notes: [], worked: 'out' })
})

test('an outside change to an untouched game is simply taken up', async () => {
  const { gameStore, library, id, original, problems, changed, allNotes } = await storeWithGame()
  await library.write(id, noted(1, 'theirs')(original))
  await gameStore.refresh()
  expect(changed).toEqual([id])
  await gameStore.edit(id, noted(2, 'mine'))
  expect([await allNotes(), problems]).toEqual([[['theirs', 'mine']], []])
})

test('an outside change that builds on ours is no conflict', async () => {
  const { gameStore, library, id, problems, allNotes } = await storeWithGame()
  await library.write(id, noted(2, 'theirs')(await gameStore.edit(id, noted(1, 'mine'))))
  await gameStore.refresh()
  expect([await allNotes(), problems]).toEqual([[['mine', 'theirs']], []])
})

test('an outside change that overwrites ours keeps both versions', async () => {
  const { gameStore, library, id, original, problems, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  await library.write(id, noted(1, 'theirs')(original))
  await gameStore.refresh()
  await gameStore.refresh()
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
  const { gameStore, library, id, problems, files } = await storeWithGame()
  const theirs = update(await gameStore.edit(id, noted(1, SENTENCE)))
  await library.write(id, theirs)
  await gameStore.refresh()
  expect([await gameStore.read(id), await library.read(id), files(), problems]).toEqual([theirs, theirs, [id], []])
})

test('an outside change that missed ours is merged with it', async () => {
  const { gameStore, library, id, original, problems, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  await library.write(id, noted(2, 'theirs')(original))
  await gameStore.refresh()
  expect([await allNotes(), problems]).toEqual([[['theirs', 'mine']], []])
})

test('our notes are not put on another game that takes the name', async () => {
  const { gameStore, library, id, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  await library.write(id, randomGame(2, 2))
  await gameStore.refresh()
  expect(await allNotes()).toEqual([[], ['mine']])
})

test('an outside write that lands during our save is not written over', async () => {
  const { gameStore, library, id, original, allNotes } = await storeWithGame()
  const replace = library.replace.bind(library)
  vi.spyOn(library, 'replace').mockImplementationOnce((...save) => {
    const saving = replace(...save)
    writeFileSync(library.pathOf(id), makeReplayFile(noted(2, 'theirs')(original)))
    return saving
  })
  await gameStore.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['theirs', 'mine']])
})

test('an older file does not undo "make main line" without a copy', async () => {
  const { gameStore, library, id, original, problems, files } = await storeWithGame()
  const older = await gameStore.edit(id, branched)
  const promoted = await gameStore.edit(id, (record) => promoteBranch(record, original.nextId))
  await library.write(id, older)
  await gameStore.refresh()
  expect(await library.read(files().find((name) => name !== id))).toEqual(promoted)
  expect(problems.map(({ code }) => code)).toEqual(['conflict'])
})

test('text typed while the file is half-written joins what the other writer brings', async () => {
  const { gameStore, library, id, original, problems, allNotes } = await storeWithGame()
  const theirs = makeReplayFile(noted(2, 'theirs')(original))
  writeFileSync(library.pathOf(id), theirs.slice(0, 500))
  await gameStore.edit(id, noted(1, 'mi'))
  await gameStore.refresh()
  await gameStore.edit(id, noted(1, 'mine', 'mi'))
  expect((await gameStore.open(id)).unsaved.code).toBe('being-written')
  writeFileSync(library.pathOf(id), theirs)
  await gameStore.refresh()
  expect([await allNotes(), problems, (await gameStore.open(id)).unsaved]).toEqual([
    [['theirs', 'mine']],
    [],
    undefined,
  ])
})

test('a file that stays damaged is left alone, and our work goes on beside it', async () => {
  const { gameStore, library, id, files } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'mine'))
  writeFileSync(library.pathOf(id), '{"format": "jungle')
  expect(await gameStore.flush()).toBeUndefined()
  await gameStore.edit(id, noted(2, 'more'))
  expect(readFileSync(library.pathOf(id), 'utf8')).toBe('{"format": "jungle')
  const copies = files().filter((name) => name !== id)
  expect(await Promise.all(copies.map(async (copy) => textsOf(await library.read(copy))))).toEqual([['mine', 'more']])
})

test.each([
  ['renamed', renameSync],
  ['copied and deleted', (from, to) => [writeFileSync(to, readFileSync(from)), rmSync(from)]],
])('a game %s from outside goes on under its new name only', async (_, move) => {
  const { gameStore, library, id, changed, files, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'before'))
  move(library.pathOf(id), library.pathOf('final.jbrunch'))
  await gameStore.edit(id, noted(2, 'old window'))
  changed.length = 0
  await gameStore.edit('final.jbrunch', noted(3, 'new window'))
  expect([files(), await allNotes()]).toEqual([['final.jbrunch'], [['before', 'old window', 'new window']]])
  expect(changed).toEqual(['final.jbrunch', id])
})

test('an unwritable folder is reported once, and the work is saved when it can be', async () => {
  const { gameStore, folder, id, problems, allNotes } = await storeWithGame()
  await gameStore.edit(id, noted(1, 'first'))
  rmSync(folder, { recursive: true })
  writeFileSync(folder, 'in the way')
  await gameStore.edit(id, noted(2, 'second'))
  await gameStore.edit(id, noted(3, 'third'))
  expect(problems.map(({ code }) => code)).toEqual(['cannot-write'])
  expect((await gameStore.open(id)).unsaved).toBeDefined()
  expect(await gameStore.flush()).toBeDefined()

  rmSync(folder)
  mkdirSync(folder)
  expect(await gameStore.flush()).toBeUndefined()
  expect(await allNotes()).toEqual([['first', 'second', 'third']])
})

test('the first edit of a game whose folder has just gone is kept too', async () => {
  const { gameStore, folder, id, allNotes } = await storeWithGame()
  rmSync(folder, { recursive: true })
  await gameStore.edit(id, noted(1, 'mine'))
  expect(await allNotes()).toEqual([['mine']])
})
