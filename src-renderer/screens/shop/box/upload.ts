import { MAX_STORE_FILE_BYTES } from '@shared/settings/store-setup'
import { useEventListener } from '@vueuse/core'
import { pickFiles, uploadOf, type Upload } from '../../../base/files'

/** Takes a JSON file that is dropped on the screen, and returns the way to pick one. */
export function useJsonUpload(take: (upload: Upload) => Promise<void>): () => Promise<void> {
  useEventListener(document, 'drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file?.name.toLowerCase().endsWith('.json')) return
    event.preventDefault()
    void uploadOf(file, MAX_STORE_FILE_BYTES).then(take)
  })
  return async () => {
    const [file] = await pickFiles({ accept: '.json,.txt' })
    if (file) await take(await uploadOf(file, MAX_STORE_FILE_BYTES))
  }
}
