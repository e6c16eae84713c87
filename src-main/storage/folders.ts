import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { diskProblem, systemCode, writeAtomically } from './disk'

/** Makes a folder, but never its parents: those may be on a drive that is unplugged. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder).catch((error) => {
    if (systemCode(error) !== 'EEXIST') throw diskProblem(error, 'write', folder)
  })
}

/** Writes one of the app's own files, making its folder if that has gone. */
export async function writeInFolder(path: string, data: string): Promise<void> {
  await makeFolder(dirname(path))
  await writeAtomically(path, data)
}
