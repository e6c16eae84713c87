import { writeAtomically } from '../storage/disk'
import type { Client } from './client'

/** Hands a file to the user: by the host's save dialog, or as a download. False if the user cancelled. */
export async function saveFile(client: Client, name: string, data: string | Buffer): Promise<boolean> {
  if (!client.pickers) {
    client.emit('download', { name, base64: Buffer.from(data).toString('base64') })
    return true
  }
  const path = await client.pickers.pickSavePath(name)
  if (path !== undefined) await writeAtomically(path, data)
  return path !== undefined
}
