import type { MenuCommand } from '@shared/api/window'
import { TAB_TITLES } from '@shared/words/tabs'
import { THEME_NAMES, THEMES, zoomedBy, type Preferences } from '@shared/settings/settings'
import { LANGUAGE_NAMES, LANGUAGES, say, type Language } from '@shared/text/text'
import type { MenuItemConstructorOptions as Item } from 'electron'
import type { RecentGame } from './recent'

export interface MenuState extends Required<Pick<Preferences, 'language' | 'theme' | 'zoom' | 'sounds' | 'gpu'>> {
  recent: RecentGame[]
}

export interface MenuActions {
  command(command: MenuCommand): void
  goTo(path: string): void
  prefer(preferences: Preferences): void
  clearRecent(): void
  showLog(): void
}

const MAX_TITLE_CHARACTERS = 60
const LINE: Item = { type: 'separator' }
const isMac = process.platform === 'darwin'

function itemMakers(language: Language) {
  const label = (en: string, zh: string) => say(en, zh)[language]
  return {
    label,
    role: (role: Item['role'], en: string, zh: string): Item => ({ role, label: label(en, zh) }),
    /** With the letter that Alt reaches it by, where the system has such a thing. */
    menu: (en: string, zh: string, submenu: Item[]): Item => ({
      label: isMac ? label(en, zh) : label(`&${en}`, `${zh}(&${en[0]})`),
      submenu,
    }),
  }
}

export function clipboardItems(language: Language): Item[] {
  const { role } = itemMakers(language)
  return [
    role('cut', 'Cut', '剪下'),
    role('copy', 'Copy', '複製'),
    role('paste', 'Paste', '貼上'),
    role('selectAll', 'Select all', '全選'),
  ]
}

function viewItems(state: MenuState, { prefer }: MenuActions): Item[] {
  const { label, role } = itemMakers(state.language)
  const radio = <Key extends 'language' | 'theme'>(key: Key, value: MenuState[Key], name: string): Item => ({
    id: `${key}-${value}`,
    type: 'radio',
    label: name,
    checked: state[key] === value,
    click: () => prefer({ [key]: value }),
  })
  const toggle = (key: 'sounds' | 'gpu', name: string): Item => ({
    id: key,
    type: 'checkbox',
    label: name,
    checked: state[key],
    click: () => prefer({ [key]: !state[key] }),
  })
  const zoom = (id: string, name: string, to: MenuState['zoom'], accelerator: string): Item => ({
    id,
    label: name,
    accelerator,
    enabled: to !== state.zoom,
    click: () => prefer({ zoom: to }),
  })
  return [
    { label: '語言 Language', submenu: LANGUAGES.map((choice) => radio('language', choice, LANGUAGE_NAMES[choice])) },
    {
      label: label('Theme', '外觀'),
      submenu: THEMES.map((theme) => radio('theme', theme, THEME_NAMES[theme][state.language])),
    },
    LINE,
    // Bopomofo types punctuation with Ctrl and the signs of the main keyboard.
    zoom('zoom-in', label('Zoom in', '放大'), zoomedBy(state.zoom, 1), isMac ? 'Cmd+=' : 'Ctrl+numadd'),
    zoom('zoom-out', label('Zoom out', '縮小'), zoomedBy(state.zoom, -1), isMac ? 'Cmd+-' : 'Ctrl+numsub'),
    zoom('zoom-reset', label('Actual size', '實際大小'), 1, 'CmdOrCtrl+0'),
    role('togglefullscreen', 'Full screen', '全螢幕'),
    LINE,
    toggle('sounds', label('Sounds', '音效')),
    toggle('gpu', label('Use the graphics card (from the next start)', '使用顯示卡加速（下次啟動時生效）')),
  ]
}

/** macOS ignores a request for no menu, and would keep Cmd+Q. It gets an empty one instead. */
export const lockedTemplate = (platform = process.platform): Item[] | undefined =>
  platform === 'darwin' ? [{ label: 'Jungle Brunch', submenu: [] }] : undefined

export function menuTemplate(state: MenuState, actions: MenuActions): Item[] {
  const { language, recent } = state
  const { label, role, menu } = itemMakers(language)
  const command = (id: MenuCommand, en: string, zh: string, accelerator?: string): Item => ({
    id,
    label: label(en, zh),
    accelerator,
    click: () => actions.command(id),
  })
  const link = (path: string, name: string, accelerator?: string): Item => ({
    id: path,
    label: name,
    accelerator,
    click: () => actions.goTo(path),
  })
  // A lone ampersand would mark an Alt key.
  const plain = (title: string) => [...title].slice(0, MAX_TITLE_CHARACTERS).join('').replaceAll('&', '&&')

  const about = command('about', 'About Jungle Brunch', '關於 Jungle Brunch')
  const settings = command('settings', 'Settings…', '設定…', isMac ? 'Cmd+,' : undefined)
  const quit = role('quit', 'Quit', '結束')
  const hiding = [
    role('hide', 'Hide Jungle Brunch', '隱藏 Jungle Brunch'),
    role('hideOthers', 'Hide others', '隱藏其他'),
    role('unhide', 'Show all', '顯示全部'),
  ]
  const windowMenu = menu('Window', '視窗', [role('minimize', 'Minimise', '縮到最小'), role('close', 'Close', '關閉')])

  return [
    ...(isMac ? [{ label: 'Jungle Brunch', submenu: [about, LINE, settings, LINE, ...hiding, LINE, quit] }] : []),
    menu('File', '檔案', [
      command('open', 'Open a game…', '開啟牌局…', 'CmdOrCtrl+O'),
      {
        id: 'recent',
        label: label('Recent games', '最近開啟的牌局'),
        enabled: recent.length > 0,
        submenu: [
          ...recent.map(({ id, title }) => link(`/watch/${encodeURIComponent(id)}`, plain(title[language]))),
          LINE,
          { id: 'clear-recent', label: label('Clear this list', '清除清單'), click: actions.clearRecent },
        ],
      },
      link('/enter', label('Enter a table game', '記錄實體牌局'), 'CmdOrCtrl+N'),
      ...(isMac ? [] : [LINE, settings, LINE, quit]),
    ]),
    menu('Edit', '編輯', [
      // Not roles: outside a text box they undo an edit of the game. The page takes the keys by itself.
      { ...command('undo', 'Undo', '復原', 'CmdOrCtrl+Z'), registerAccelerator: false },
      { ...command('redo', 'Redo', '重做', 'CmdOrCtrl+Shift+Z'), registerAccelerator: false },
      LINE,
      ...clipboardItems(language),
    ]),
    menu('View', '檢視', viewItems(state, actions)),
    menu('Go', '前往', [
      link('/', label('Home', '首頁')),
      LINE,
      ...Object.entries(TAB_TITLES).map(([path, title], at) => link(path, title[language], `CmdOrCtrl+${at + 1}`)),
    ]),
    ...(isMac ? [windowMenu] : []),
    menu('Help', '說明', [
      command('help', 'Keyboard shortcuts', '鍵盤快速鍵', 'F1'),
      { id: 'log', label: label('Open the log', '開啟記錄檔'), click: actions.showLog },
      ...(isMac ? [] : [LINE, about]),
    ]),
  ]
}
