import { open, stat, writeFile } from 'node:fs/promises'
import writeFileAtomic from 'write-file-atomic'
import { Problem } from '@shared/problem'
import { MAX_FILE_BYTES } from '@shared/record'
import { en, say, verbatim, zh, type Text } from '@shared/text'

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
  return new Problem(`cannot-${action}`, say(en`cannot ${verb} ${path}: ${cause}`, zh`無法${verb} ${path}：${cause}`))
}

export function tooLarge(limit: number = MAX_FILE_BYTES): Problem {
  const megabytes = limit / 2 ** 20
  return new Problem('too-large', say(`larger than the limit of ${megabytes} MB`, `超過 ${megabytes} MB 的大小上限`))
}

/** Leaves either the old file or the whole new one, whenever the process ends. The folder must exist. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined)
    // A pipe or a device is written to, never replaced.
    if (existing && !existing.isFile()) await writeFile(path, data)
    else await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data))
  } catch (error) {
    throw diskProblem(error, 'write', path)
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
