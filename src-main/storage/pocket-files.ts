import { createHash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { POCKET_FILES, SETUP_ELEMENT, type PocketEdition } from '@shared/settings/pocket-edition'
import type { StoreSetup } from '@shared/settings/store-setup'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { pocketPage } from '../export/pocket-page'
import { diskProblem, exists, makeFolder, readLimited, writeAtomically } from './disk'

/** By relative path. */
export type PocketFiles = Map<string, Buffer>

/** Beside the built main process, in a package's archive too. */
const BUILT = join(__dirname, '../pocket')
const { page: PAGE, offline: OFFLINE, ...ASSETS } = POCKET_FILES

const digestOf = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex').slice(0, 12)

/**
 * The pocket edition for a store. The page names each file with a query, `?v=` and its digest, which a server ignores:
 * so a new export takes the place of the old one, and no phone mixes the two.
 */
export async function pocketFiles(setup: StoreSetup, built = BUILT): Promise<PocketFiles> {
  const read = (name: string) =>
    readFile(join(built, name)).catch((error) => Promise.reject(diskProblem(error, 'read', join(built, name))))
  const files: PocketFiles = new Map()
  for (const name of Object.values(ASSETS)) files.set(name, await read(name))
  const addresses = new Map([...files].map(([name, data]) => [name, `${name}?v=${digestOf(data)}`]))
  // A link leads to the notices by their bare name.
  addresses.set(ASSETS.notices, ASSETS.notices)
  const page = pocketPage(setup, (name) => addresses.get(name) ?? name)
  const edition: PocketEdition = { version: digestOf(page), addresses: [...addresses.values()] }
  files.set(OFFLINE, Buffer.from(`const EDITION = ${JSON.stringify(edition)};\n${await read(OFFLINE)}`))
  return files.set(PAGE, Buffer.from(page))
}

const holdsEdition = async (folder: string): Promise<boolean> =>
  exists(join(folder, PAGE)) && (await readLimited(join(folder, PAGE))).includes(`id="${SETUP_ELEMENT}"`)

/** Writes the edition, over an earlier one if there is one. Nothing else in the folder is touched. */
export async function writePocket(folder: string, files: PocketFiles): Promise<void> {
  await makeFolder(folder, { withParents: true })
  if (exists(join(folder, PAGE)) && !(await holdsEdition(folder))) {
    const why = say(
      `this folder already has an ${PAGE} that is not a pocket edition. Choose another folder`,
      `這個資料夾已經有一個不是口袋版的 ${PAGE}，請改選別的資料夾`,
    )
    throw new Problem('folder-in-use', why).within(folder)
  }
  for (const [name, data] of files) await writeAtomically(join(folder, name), data)
}

export const POCKET_NAME = 'jungle-brunch-pocket'

/** Somebody who picks their desktop does not want the files strewn over it. */
export async function folderWithin(picked: string): Promise<string> {
  const names = await readdir(picked).catch(() => [])
  const isFree = names.every((name) => name.startsWith('.')) || (await holdsEdition(picked).catch(() => false))
  return isFree ? picked : join(picked, POCKET_NAME)
}
