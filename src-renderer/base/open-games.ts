import type { Router } from 'vue-router'
import type { Opened } from '@shared/api/games'
import { say } from '@shared/text/text'
import { call, onEvent } from './api'
import { exerciseLink, watchLink } from './links'
import { useSettings } from './settings'
import { notify, report } from './toasts'

/** The home screen starts without it. */
const fileTools = () => import('./files')

async function show(router: Router, { id, warnings, isLesson }: Opened): Promise<void> {
  const details = warnings.map(({ text }) => text)
  await router.push(isLesson ? exerciseLink(id) : watchLink(id))
  if (details.length > 0)
    notify(say('The game opened, but look at this:', '牌局已開啟，但請留意：'), 'warning', details, true)
}

/** One bad file does not stop the rest. */
export async function openFiles(router: Router, files: readonly File[]): Promise<void> {
  const { uploadOf } = await fileTools()
  const failures: unknown[] = []
  for (const file of files) {
    try {
      await show(router, await call('games.upload', await uploadOf(file)))
    } catch (error) {
      failures.push(error)
    }
  }
  failures.forEach((error) => report(error))
}

export async function pickGames(router: Router): Promise<void> {
  if (useSettings().host.nativePickers) await call('games.pick', {})
  else await openFiles(router, await (await fileTools()).pickFiles({ multiple: true }))
}

export function listenForGames(router: Router): void {
  onEvent('games.opened', (opened) => show(router, opened))
  onEvent('download', async ({ name, base64 }) => (await fileTools()).download(name, base64))
}
