import { isDeepStrictEqual } from 'node:util'
import { Menu, shell, type BrowserWindow } from 'electron'
import { asProblem } from '@shared/text/problem'
import type { Language } from '@shared/text/text'
import type { App } from '../../app/app'
import { logPath } from '../../storage/log'
import type { WindowFile } from '../../storage/home'
import { clipboardItems, lockedTemplate, menuTemplate, type MenuActions, type MenuState } from './menu-template'
import { recentGames } from './recent'

export async function showLog(home: string): Promise<void> {
  const failure = await shell.openPath(logPath(home))
  if (failure) shell.showItemInFolder(logPath(home))
}

/** Keeps the menus in step with the settings and the recent games. A locked kiosk has none. */
export function followMenu(brunch: App, file: WindowFile, language: () => Language): void {
  const { settings, windows, library, home, report } = brunch.services
  const save = (saving: Promise<void>) => void saving.catch((error) => report(asProblem(error)))
  const actions: MenuActions = {
    command: (command) => windows.tellOne('menu', command),
    goTo: (path) => windows.tellOne('menu.go', path),
    prefer: (preferences) => save(settings.update((rest) => ({ ...rest, ...preferences }))),
    clearRecent: () => save(file.update((rest) => ({ ...rest, recent: [] }))),
    showLog: () => void showLog(home),
  }

  let shown: MenuState | null | undefined
  function refresh(): void {
    const { theme = 'system', zoom = 1, sounds = false, gpu = true } = settings.value
    const state = brunch.kiosk.locked
      ? null
      : { language: language(), theme, zoom, sounds, gpu, recent: recentGames(file, brunch) }
    // Replacing a menu closes it under the user's hand.
    if (isDeepStrictEqual(state, shown)) return
    shown = state
    const template = state ? menuTemplate(state, actions) : lockedTemplate()
    Menu.setApplicationMenu(template ? Menu.buildFromTemplate(template) : null)
  }
  refresh()
  for (const source of [settings, brunch.kiosk, file]) source.onChange(refresh)
  library.onChange((id) => (!id || file.value.recent?.some((game) => game.id === id)) && refresh())
}

export function offerContextMenu(window: BrowserWindow, { kiosk }: App, language: () => Language): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (kiosk.locked || !(isEditable || selectionText)) return
    const items = clipboardItems(language()).filter(({ role }) => isEditable || role === 'copy')
    Menu.buildFromTemplate(items).popup({ window })
  })
}
