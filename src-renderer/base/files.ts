import { MAX_FILE_BYTES } from '@shared/record/record'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'

/** The browser's own picker, for where the host has none. */
export function pickFiles({ accept = '', multiple = false, folder = false } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple,
    webkitdirectory: folder,
  })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}

export function base64Of(file: Blob): Promise<string> {
  const reader = new FileReader()
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).replace(/^data:.*?(;base64,|$)/s, ''))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
}

export interface Upload {
  name: string
  base64: string
}

/** A file as a request carries it. Throws a `Problem` that names it. */
export async function uploadOf(file: File, maxBytes = MAX_FILE_BYTES): Promise<Upload> {
  const megabytes = maxBytes / 2 ** 20
  const tooLarge = say(`larger than the limit of ${megabytes} MB`, `超過 ${megabytes} MB 的大小上限`)
  if (file.size > maxBytes) throw new Problem('too-large', tooLarge).within(file.name)
  const base64 = await base64Of(file).catch(() => {
    throw new Problem('cannot-read', say('it is a folder, or cannot be read', '這是資料夾，或是無法讀取')).within(
      file.name,
    )
  })
  return { name: file.name, base64 }
}

export function download(name: string, base64: string): void {
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
