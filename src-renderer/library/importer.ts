import { defineStore } from 'pinia'
import { ref } from 'vue'
import { asProblem } from '@shared/problem'
import type { Text } from '@shared/text'
import { call } from '../shell/api'
import { uploadOf } from '../shell/open-games'

const GAME_FILE = /^[^.].*\.(jbrunch|txt|json|md)$/i

export interface ImportRun {
  total: number
  done: number
  added: number
  duplicates: number
  /** Files in a folder that are not of a kind that could hold a game. */
  ignored: number
  failures: Text[]
  state: 'running' | 'cancelled' | 'finished'
}

async function filesWithin(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) return [await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed))]
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: File[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed))
    if (batch.length === 0) return files
    for (const child of batch) for (const file of await filesWithin(child)) files.push(file)
  }
}

/** Takes many files into the library, one at a time. It goes on while the user is on other screens. */
export const useImporter = defineStore('importer', () => {
  const run = ref<ImportRun>()
  let queue: File[] = []

  async function work(current: ImportRun): Promise<void> {
    while (current.state === 'running') {
      const file = queue.at(current.done)
      if (!file) break
      try {
        const upload = await uploadOf(file)
        const { duplicate } = await call('library.import', { ...upload, name: file.webkitRelativePath || file.name })
        current[duplicate ? 'duplicates' : 'added']++
      } catch (error) {
        current.failures.push(asProblem(error).text)
      }
      current.done++
    }
    if (current.state === 'running') current.state = 'finished'
  }

  /** Files that the user picked are all tried. Of a folder's, only those that look like games are. */
  function add(picked: readonly File[], inFolders: readonly File[] = []): void {
    if (picked.length + inFolders.length === 0) return
    const games = inFolders.filter(({ name }) => GAME_FILE.test(name))
    const isRunning = run.value?.state === 'running'
    if (!run.value || !isRunning) {
      run.value = { total: 0, done: 0, added: 0, duplicates: 0, ignored: 0, failures: [], state: 'running' }
    }
    queue = [...(isRunning ? queue : []), ...picked, ...games]
    run.value.total = queue.length
    run.value.ignored += inFolders.length - games.length
    if (!isRunning) void work(run.value)
  }

  async function addDropped({ items, files }: DataTransfer): Promise<void> {
    const entries = [...items].filter(({ kind }) => kind === 'file').map((item) => item.webkitGetAsEntry())
    const loose = [...files].filter((_, at) => !entries[at]?.isDirectory)
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry] : []))
    add(loose, (await Promise.all(folders.map(filesWithin))).flat())
  }

  function cancel(): void {
    if (run.value?.state === 'running') run.value.state = 'cancelled'
  }

  function dismiss(): void {
    run.value = undefined
    queue = []
  }

  return { run, add, addDropped, cancel, dismiss }
})
