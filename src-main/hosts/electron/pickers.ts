import { dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { say, type Language, type Text } from '@shared/text/text'
import type { Pickers } from '../../app/client'
import { log } from '../../storage/log'
import type { DialogKind, WindowFile } from '../../storage/home'
import { exists } from '../../storage/disk'

const GAMES = say('Games', '牌局')
const ALL_FILES = say('All files', '所有檔案')
const filesOfType = (type: string) => say(`${type} files`, `${type} 檔案`)

/** Each kind of dialog opens in the folder where it was last used. */
export function pickersOf(window: BrowserWindow, file: WindowFile, language: () => Language): Pickers {
  const filter = (name: Text, ...extensions: string[]) => ({ name: name[language()], extensions })

  function lastFolder(kind: DialogKind): string {
    const folder = file.value.folders?.[kind]
    return folder && exists(folder) ? folder : app.getPath('documents')
  }

  function remember(kind: DialogKind, folder: string): void {
    file
      .update((rest) => ({ ...rest, folders: { ...rest.folders, [kind]: folder } }))
      .catch((error) => log('Remembering a dialog’s folder', error))
  }

  return {
    async pickGames() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: lastFolder('open'),
        filters: [filter(GAMES, 'jbrunch', 'txt'), filter(ALL_FILES, '*')],
        properties: ['openFile', 'multiSelections'],
      })
      if (filePaths.length > 0) remember('open', dirname(filePaths[0]))
      return filePaths
    },
    async pickFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: lastFolder('folder'),
        properties: ['openDirectory', 'createDirectory'],
      })
      if (filePaths.length > 0) remember('folder', filePaths[0])
      return filePaths.at(0)
    },
    async pickSavePath(name) {
      const extension = extname(name).slice(1)
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(lastFolder('save'), name),
        // Windows takes the extension of a name that the user typed from the filter.
        filters: [filter(filesOfType(extension.toUpperCase()), extension)],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled) return undefined
      remember('save', dirname(filePath))
      return filePath
    },
  }
}
