import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { diskProblem, writeAtomically } from './disk'

/** Writes one of the app's own files, making its folder if that has gone. */
export async function writeInFolder(path: string, data: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((error) => {
    throw diskProblem(error, 'write', path)
  })
  await writeAtomically(path, data)
}
