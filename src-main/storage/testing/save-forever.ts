// Edits one game until it is killed, and prints the number of each edit once that is saved.
import { writeSync } from 'node:fs'
import { GameStore } from '../game-store'
import { GameFolder } from '../game-folder'

const [folder, id] = process.argv.slice(2)
const gameStore = new GameStore(new GameFolder(folder), {
  builtIn: () => undefined,
  changed: () => undefined,
  report(problem) {
    throw problem
  },
})

async function saveForever() {
  for (;;) {
    const { title } = await gameStore.edit(id, (record) => ({ ...record, title: String(Number(record.title) + 1) }))
    writeSync(1, `${title}\n`)
  }
}
void saveForever()
