import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../app/testing/app'
import { openWindowFile } from '../../storage/home'
import { pickersOf } from './pickers'

const dialog = vi.hoisted(() => ({ showSaveDialog: vi.fn(), showOpenDialog: vi.fn() }))
vi.mock('electron', () => ({ dialog, app: { getPath: (name) => name } }))

test('a save dialog keeps the extension, and each dialog its own folder while that exists', async () => {
  const [home, saved, opened] = [temporaryFolder(), temporaryFolder(), temporaryFolder()]
  dialog.showSaveDialog.mockResolvedValue({ filePath: join(saved, 'mine.pdf') })
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [join(opened, 'a.txt')] })
  async function afterRestart() {
    const file = await openWindowFile(home, expect.unreachable)
    const pickers = pickersOf(undefined, file, () => 'zh-TW')
    await Promise.all([pickers.pickSavePath('v1.2 決賽.pdf'), pickers.pickGames()])
    await file.update((value) => value)
    return [dialog.showSaveDialog, dialog.showOpenDialog].map(({ mock }) => mock.lastCall[1])
  }
  expect(await afterRestart()).toMatchObject([
    { defaultPath: join('documents', 'v1.2 決賽.pdf'), filters: [{ name: 'PDF 檔案', extensions: ['pdf'] }] },
    { defaultPath: 'documents' },
  ])
  expect(await afterRestart()).toMatchObject([{ defaultPath: join(saved, 'v1.2 決賽.pdf') }, { defaultPath: opened }])
  rmSync(opened, { recursive: true })
  expect((await afterRestart())[1].defaultPath).toBe('documents')
})
