import { isDeepStrictEqual } from 'node:util'
import type { WebContents } from 'electron'
import { gameIdSchema } from '@shared/api/games'
import { gameTitle } from '@shared/record/record'
import type { Text } from '@shared/text/text'
import type { App } from '../../app/app'
import { sampleNamed } from '@shared/words/samples'
import { MAX_RECENT_GAMES, type WindowFile } from '../../storage/home'
import { exists } from '../../storage/disk'

export interface RecentGame {
  id: string
  title: Text
}

/** Leaves out those that have been deleted since. */
export const recentGames = (file: WindowFile, { services }: App): RecentGame[] =>
  (file.value.recent ?? []).filter(({ id }) => sampleNamed(id) || exists(services.library.pathOf(id)))

/** Notes each game that the window shows, however it got there. */
export function followRecent(page: WebContents, file: WindowFile, { kiosk, services }: App): void {
  async function note(): Promise<void> {
    const [, name] = /#\/watch\/([^?]+)/.exec(page.getURL()) ?? []
    if (!name || kiosk.locked) return
    const id = gameIdSchema.parse(decodeURIComponent(name))
    const { headingOf } = await import('../../app/games/views')
    const game = { id, title: gameTitle(headingOf(id, await services.gameStore.read(id))) }
    const { recent = [] } = file.value
    if (isDeepStrictEqual(recent[0], game)) return
    const others = recent.filter((other) => other.id !== id)
    await file.update((rest) => ({ ...rest, recent: [game, ...others].slice(0, MAX_RECENT_GAMES) }))
  }
  // The screen itself says why a game cannot be opened.
  const tryToNote = () => void note().catch(() => undefined)
  page.on('did-navigate-in-page', tryToNote)
  // An edit may have changed the title.
  services.library.onChange((id) => id && id === file.value.recent?.[0]?.id && tryToNote())
}
