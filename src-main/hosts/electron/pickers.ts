import { join } from 'node:path'
import { say, type Language } from '@shared/text'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Pickers } from '../../app/client'

const GAMES = say('Games', '牌局')
const ALL_FILES = say('All files', '所有檔案')

export const pickersOf = (window: BrowserWindow, language: () => Language): Pickers => ({
  async pickGames() {
    const filters = [
      { name: GAMES[language()], extensions: ['jbrunch', 'txt'] },
      { name: ALL_FILES[language()], extensions: ['*'] },
    ]
    return (await dialog.showOpenDialog(window, { filters, properties: ['openFile', 'multiSelections'] })).filePaths
  },
  async pickFolder() {
    return (await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] })).filePaths.at(0)
  },
  async pickSavePath(name) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), name),
    })
    return canceled ? undefined : filePath
  },
})
