import { defineStore } from 'pinia'
import { ref } from 'vue'
import { NOT_TEXT, NOT_UNICODE, type Encoding } from '@shared/text/encodings'
import { asProblem, Problem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { call } from '../../base/api'
import { uploadOf } from '../../base/files'

const GAME_FILE = /^[^.].*\.(jbrunch|txt|json|md)$/i

interface Job {
  file: File
  encoding?: Encoding
  /** The game that an earlier reading of this file added. */
  added?: string
}

export interface ImportRun {
  total: number
  done: number
  added: number
  duplicates: number
  /** Files in a folder that are not of a kind that could hold a game. */
  ignored: number
  failures: Text[]
  warnings: Text[]
  /** The files whose encoding may have been mistaken. */
  doubtful: Job[]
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
  let queue: Job[] = []

  async function take(job: Job, current: ImportRun): Promise<void> {
    const { file, encoding, added } = job
    const name = file.webkitRelativePath || file.name
    const { id, duplicate, warnings } = await call('library.import', { ...(await uploadOf(file)), name, encoding })
    if (added && added !== id) await call('library.delete', { ids: [added] })
    const isOurs = !duplicate || added === id
    current[isOurs ? 'added' : 'duplicates']++
    current.warnings.push(...warnings.map(({ code, text }) => new Problem(code, text).within(name).text))
    if (encoding || warnings.some(({ code }) => code === NOT_UNICODE)) {
      current.doubtful.push({ file, added: isOurs ? id : undefined })
    }
  }

  async function work(current: ImportRun): Promise<void> {
    while (current.state === 'running') {
      const job = queue.at(current.done)
      if (!job) break
      try {
        await take(job, current)
      } catch (error) {
        const { code, text } = asProblem(error)
        current.failures.push(text)
        if (job.encoding || code === NOT_TEXT || code === NOT_UNICODE) current.doubtful.push(job)
      }
      current.done++
    }
    if (current.state === 'running') current.state = 'finished'
  }

  function enqueue(jobs: readonly Job[], ignored: number): void {
    const isRunning = run.value?.state === 'running'
    if (!run.value || !isRunning) {
      const lists = { failures: [], warnings: [], doubtful: [] }
      run.value = { total: 0, done: 0, added: 0, duplicates: 0, ignored: 0, ...lists, state: 'running' }
    }
    queue = [...(isRunning ? queue : []), ...jobs]
    run.value.total = queue.length
    run.value.ignored += ignored
    if (!isRunning) void work(run.value)
  }

  /** Files that the user picked are all tried. Of a folder's, only those that look like games are. */
  function add(picked: readonly File[], inFolders: readonly File[] = []): void {
    if (picked.length + inFolders.length === 0) return
    const games = inFolders.filter(({ name }) => GAME_FILE.test(name))
    enqueue(
      [...picked, ...games].map((file) => ({ file })),
      inFolders.length - games.length,
    )
  }

  /** Imports the doubtful files again. A game that now reads differently goes to the bin. */
  function readAgain(encoding: Encoding): void {
    enqueue(
      (run.value?.doubtful ?? []).map((job) => ({ ...job, encoding })),
      0,
    )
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

  return { run, add, addDropped, readAgain, cancel, dismiss }
})
