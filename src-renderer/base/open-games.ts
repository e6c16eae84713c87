import type { Opened } from '@shared/api/games'
import { Problem } from '@shared/text/problem'
import { MAX_FILE_BYTES } from '@shared/record/record'
import { say } from '@shared/text/text'
import { call, onEvent } from './api'
import { base64Of, download, pickFiles } from './files'
import { watchLink } from './links'
import { router } from '../shell/router'
import { useSettings } from './settings'
import { notify, report } from './toasts'

const MEGABYTES = MAX_FILE_BYTES / 2 ** 20
const TOO_LARGE = say(`larger than the limit of ${MEGABYTES} MB`, `超過 ${MEGABYTES} MB 的大小上限`)
const UNREADABLE = say('it is a folder, or cannot be read', '這是資料夾，或是無法讀取')

async function show({ id, warnings }: Opened): Promise<void> {
  const details = warnings.map(({ text }) => text)
  await router.push(watchLink(id))
  if (details.length > 0)
    notify(say('The game opened, but look at this:', '牌局已開啟，但請留意：'), 'warning', details, true)
}

/** A file as a request carries it. Throws a `Problem` that names it. */
export async function uploadOf(file: File): Promise<{ name: string; base64: string }> {
  if (file.size > MAX_FILE_BYTES) throw new Problem('too-large', TOO_LARGE).within(file.name)
  const base64 = await base64Of(file).catch(() => {
    throw new Problem('cannot-read', UNREADABLE).within(file.name)
  })
  return { name: file.name, base64 }
}

const upload = async (file: File): Promise<Opened> => call('games.upload', await uploadOf(file))

/** One bad file does not stop the rest. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const failures: unknown[] = []
  for (const file of files) await upload(file).then(show, (error: unknown) => failures.push(error))
  failures.forEach((error) => report(error))
}

export async function pickGames(): Promise<void> {
  if (useSettings().host.nativePickers) await call('games.pick', {})
  else await openFiles(await pickFiles({ multiple: true }))
}

export function listenForGames(): void {
  onEvent('games.opened', show)
  onEvent('download', ({ name, base64 }) => download(name, base64))
}
