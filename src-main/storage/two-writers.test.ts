import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { setImmediate as turn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { changeNote } from '@shared/record/notes'
import { randomGame } from '../analysis/bots/random-game'
import { temporaryFolder } from '../app/testing/app'
import { Random } from '../engine'
import { makeReplayFile } from '../formats/replay-file'
import { GameStore } from './game-store'
import { GameFolder } from './game-folder'

const NOTES = 12
const SEEDS = [1, 2, 3, 4, 5, 6]

const noted = (node, text) => (record) =>
  changeNote(record, { scope: 'round', at: { node } }, { words: { was: '', text } })

/** A copy of the app. */
function app(library, id) {
  const gameStore = new GameStore(library, {
    builtIn: () => undefined,
    changed: () => undefined,
    report: () => undefined,
  })
  return {
    open: () => gameStore.read(id),
    write: (change) => gameStore.edit(id, change),
    finish: () => gameStore.flush(),
  }
}

/** A sync client: it brings its own version, whole or in two halves, and never looks at ours. */
function syncClient(library, id, pause, random) {
  const path = library.pathOf(id)
  let record = JSON.parse(readFileSync(path, 'utf8'))
  async function write(change) {
    const text = makeReplayFile((record = change(record)))
    const isInPlace = random.below(2) === 0
    writeFileSync(isInPlace ? path : `${path}.part`, text.slice(0, 300))
    await pause()
    writeFileSync(isInPlace ? path : `${path}.part`, text)
    if (!isInPlace) renameSync(`${path}.part`, path)
  }
  return { open: () => undefined, write, finish: () => undefined }
}

test.each([app, syncClient].flatMap((other) => SEEDS.map((seed) => [other.name, seed, other])))(
  'no note is lost between the app and another writer: %s, seed %i',
  async (_, seed, other) => {
    const random = new Random(seed)
    async function pause() {
      for (let turns = random.below(2) * random.below(2000); turns >= 0; turns--) await turn()
    }
    const library = new GameFolder(temporaryFolder())
    const id = await library.add(randomGame(4, seed))
    const writers = [app(library, id), other(library, id, pause, random)]
    for (const writer of writers) await writer.open()

    const written = []
    const writeNotes = async (writer, side) => {
      for (let nth = 0; nth < NOTES; nth++) {
        await pause()
        const text = `<${side}.${nth}>`
        written.push(text)
        // With an even seed, both write about the same moves.
        await writer.write(noted(1 + nth + (seed % 2) * side * NOTES, text))
      }
    }
    await Promise.all(writers.map(writeNotes))
    for (const writer of [...writers, ...writers]) expect(await writer.finish()).toBeUndefined()

    const games = await Promise.all((await library.ids()).map((each) => library.read(each)))
    expect(new Set(games.flatMap(({ notes }) => notes.map(({ text }) => text)))).toEqual(new Set(written))
    if (seed % 2 === 1) expect(games).toHaveLength(1)
  },
)
