import { randomBytes } from 'node:crypto'
import { createReadStream, renameSync, type Stats } from 'node:fs'
import { chmod, mkdir, open, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Problem } from '@shared/text/problem'
import { MAX_FILE_BYTES, tooLarge } from '@shared/record/record'
import { en, say, verbatim, zh, type Text } from '@shared/text/text'
import writeWhole from 'fast-write-atomic'
import retry from 'p-retry'

export { existsSync as exists } from 'node:fs'

const DENIED = say('permission is denied', '沒有權限')
const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: say('no such file or folder', '找不到檔案或資料夾'),
  EACCES: DENIED,
  EPERM: DENIED,
  EISDIR: say('it is a folder, not a file', '這是資料夾，不是檔案'),
  ENOTDIR: say('part of the path is not a folder', '路徑裡有一段不是資料夾'),
  EEXIST: say('something of that name is in the way', '已經有同名的檔案'),
  ENOSPC: say('the disk is full', '磁碟空間已滿'),
  EDQUOT: say('the disk quota is used up', '磁碟配額已經用完'),
  EFBIG: say('the file is larger than this disk allows', '檔案超過這個磁碟允許的大小'),
  EROFS: say('the disk is read-only', '磁碟是唯讀的'),
  EBUSY: say('another program is using it', '其他程式正在使用這個檔案'),
  ENAMETOOLONG: say('the name is too long', '名稱太長'),
  ELOOP: say('its links run in a circle', '連結繞成了一圈'),
  EMFILE: say('too many files are open', '同時開啟的檔案太多'),
  EIO: say('the disk reported an error', '磁碟發生錯誤'),
}

/** A file-system error as a `Problem` with the code `cannot-read` or `cannot-write`. */
export function diskProblem(error: unknown, action: 'read' | 'write', path: string): Problem {
  if (error instanceof Problem) return error.within(path)
  const { code = '', message } = error as NodeJS.ErrnoException
  const cause = CAUSES[code] ?? verbatim(message)
  const verb = say(action, action === 'read' ? '讀取' : '寫入')
  const text = say(en`cannot ${verb} ${verbatim(path)}: ${cause}`, zh`無法${verb} ${verbatim(path)}：${cause}`)
  return Object.assign(new Problem(`cannot-${action}`, text), { cause: error })
}

/** The system's code for an error, or for the one behind a `diskProblem`. */
export function systemCode(error: unknown): string {
  const { code = '', cause } = error as NodeJS.ErrnoException
  return cause ? systemCode(cause) : code
}

function isPassing(error: unknown): boolean {
  const code = systemCode(error)
  // Windows says that permission is denied while a scanner or a sync client holds a file.
  const isHeld = process.platform === 'win32' && ['EPERM', 'EACCES'].includes(code)
  return isHeld || ['EBUSY', 'EAGAIN', 'EMFILE'].includes(code)
}

/** Tries again, for about two and a half seconds, while another program holds the file. */
export const patiently = <T>(work: () => T | Promise<T>): Promise<T> =>
  retry(work, { retries: 7, minTimeout: 20, shouldRetry: isPassing })

/**
 * Puts a whole new file in the place of the old, unless `mayReplace` says no at the last instant.
 * Gives the facts of what it wrote, since the path may be somebody else's again by the time this returns.
 */
export async function replaceFile(
  path: string,
  data: string | Uint8Array,
  mayReplace = () => true,
): Promise<Stats | undefined> {
  const target = await realpath(path).catch(() => path)
  const staged = join(dirname(target), `.jungle-brunch-${randomBytes(6).toString('hex')}.${process.pid}.tmp`)
  try {
    // As bytes: the library resumes a short write of a string at the wrong place.
    await patiently(() => writeWhole.promise(staged, Buffer.from(data)))
    // Not every disk has permissions to keep.
    await stat(target)
      .then(({ mode }) => chmod(staged, mode))
      .catch(() => undefined)
    const written = await stat(staged)
    return await patiently(() => {
      // Nothing is awaited between the look and the rename.
      if (!mayReplace()) return undefined
      renameSync(staged, target)
      return written
    })
  } catch (error) {
    throw diskProblem(error, 'write', path)
  } finally {
    await rm(staged, { force: true }).catch(() => undefined)
  }
}

/** Leaves either the old file or the whole new one, whenever the process ends. The folder must exist. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (!existing || existing.isFile()) return void (await replaceFile(path, data))
  // A pipe or a device is written to, never replaced.
  await writeFile(path, data).catch((error) => {
    throw diskProblem(error, 'write', path)
  })
}

/** The temporary names of `replaceFile`, of its library, and of release 0.1.0. The group is the writer's process. */
const TEMPORARY_NAMES = [
  /^\.jungle-brunch-[\da-f]{12}\.(\d+)\.tmp$/,
  /^\.(\d+)\.\d+$/,
  /(?:\.jbrunch|^(?:settings|progress|practice|kiosk|window)\.json|^library\.index)\.\d{9,10}$/,
]

/** Removes what a crash left in a folder. At worst it fails another computer's save, which is then tried again. */
export async function clearTemporaryFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const match = TEMPORARY_NAMES.map((pattern) => pattern.exec(name)).find(Boolean)
    if (match && Number(match[1]) !== process.pid) await rm(join(folder, name)).catch(() => undefined)
  }
}

/** Collects a stream, and gives up as soon as it passes the limit. */
export async function collectLimited(chunks: AsyncIterable<Buffer>, limit: number = MAX_FILE_BYTES): Promise<Buffer> {
  const parts: Buffer[] = []
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > limit) throw tooLarge(limit)
    parts.push(chunk)
  }
  return Buffer.concat(parts)
}

/** A whole file. One past the limit is refused before any of it is read. */
export async function readLimited(path: string, limit: number = MAX_FILE_BYTES): Promise<Buffer> {
  try {
    const file = await open(path)
    try {
      const stats = await file.stat()
      if (stats.size > limit) throw tooLarge(limit)
      // A pipe does not know its size.
      return await (stats.isFile() ? file.readFile() : collectLimited(file.createReadStream(), limit))
    } finally {
      await file.close()
    }
  } catch (error) {
    throw diskProblem(error, 'read', path)
  }
}

/** Makes a folder. Its parents may be on a drive that is unplugged, so they are made only if asked for. */
export async function makeFolder(folder: string, { withParents = false } = {}): Promise<void> {
  await mkdir(folder, { recursive: withParents }).catch((error) => {
    if (withParents || systemCode(error) !== 'EEXIST') throw diskProblem(error, 'write', folder)
  })
}

/** Writes one of the app's own files, making its folder if that has gone. */
export async function writeInFolder(path: string, data: string): Promise<void> {
  await makeFolder(dirname(path))
  await writeAtomically(path, data)
}

export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)))
  return Boolean(first?.isFile() && first.ino === second?.ino && first.dev === second.dev)
}

export async function* streamFile(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path)
  } catch (error) {
    throw diskProblem(error, 'read', path)
  }
}
