import type { MenuCommand } from '@shared/api/window'
import { LANGUAGE_NAMES, LANGUAGES, say, type Language } from '@shared/text'
import { Menu, type MenuItemConstructorOptions } from 'electron'

export interface MenuActions {
  command(command: MenuCommand): void
  chooseLanguage(language: Language): void
}

export function showMenu(language: Language, actions: MenuActions): void {
  const label = (en: string, zh: string) => say(en, zh)[language]
  const role = (name: MenuItemConstructorOptions['role'], en: string, zh: string) => ({
    role: name,
    label: label(en, zh),
  })
  const command = (id: MenuCommand, en: string, zh: string, accelerator?: string) => ({
    id,
    label: label(en, zh),
    accelerator,
    click: () => actions.command(id),
  })
  const line = { type: 'separator' } as const

  const template: MenuItemConstructorOptions[] = [
    {
      label: label('&File', '檔案(&F)'),
      submenu: [command('open', 'Open a game…', '開啟牌局…', 'CmdOrCtrl+O'), line, role('quit', 'Quit', '結束')],
    },
    {
      label: label('&Edit', '編輯(&E)'),
      submenu: [
        role('cut', 'Cut', '剪下'),
        role('copy', 'Copy', '複製'),
        role('paste', 'Paste', '貼上'),
        role('selectAll', 'Select all', '全選'),
      ],
    },
    {
      label: label('&View', '檢視(&V)'),
      submenu: [
        ...LANGUAGES.map((choice) => ({
          type: 'radio' as const,
          label: LANGUAGE_NAMES[choice],
          checked: choice === language,
          click: () => actions.chooseLanguage(choice),
        })),
        line,
        role('togglefullscreen', 'Full screen', '全螢幕'),
      ],
    },
    {
      label: label('&Help', '說明(&H)'),
      submenu: [command('help', 'Keyboard shortcuts', '鍵盤快速鍵'), command('about', 'About', '關於')],
    },
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(process.platform === 'darwin' ? [{ role: 'appMenu' }, ...template] : template),
  )
}
