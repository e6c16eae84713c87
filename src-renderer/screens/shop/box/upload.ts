import { Problem } from '@shared/text/problem'
import { MAX_STORE_FILE_BYTES } from '@shared/settings/store-setup'
import { say } from '@shared/text/text'
import { useEventListener } from '@vueuse/core'
import { base64Of, pickFiles } from '../../../base/files'

const MEGABYTES = MAX_STORE_FILE_BYTES / 2 ** 20
const TOO_LARGE = say(`larger than the limit of ${MEGABYTES} MB`, `超過 ${MEGABYTES} MB 的大小上限`)
const UNREADABLE = say('it is a folder, or cannot be read', '這是資料夾，或是無法讀取')

export interface Upload {
  name: string
  base64: string
}

async function uploadOf(file: File): Promise<Upload> {
  if (file.size > MAX_STORE_FILE_BYTES) throw new Problem('too-large', TOO_LARGE).within(file.name)
  const base64 = await base64Of(file).catch(() => {
    throw new Problem('cannot-read', UNREADABLE).within(file.name)
  })
  return { name: file.name, base64 }
}

/** Takes a JSON file that is dropped on the screen, and returns the way to pick one. */
export function useJsonUpload(take: (upload: Upload) => Promise<void>): () => Promise<void> {
  useEventListener(document, 'drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file?.name.toLowerCase().endsWith('.json')) return
    event.preventDefault()
    void uploadOf(file).then(take)
  })
  return async () => {
    const [file] = await pickFiles({ accept: '.json,.txt' })
    if (file) await take(await uploadOf(file))
  }
}
