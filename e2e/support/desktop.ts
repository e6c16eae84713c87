import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { ElectronApplication } from '@playwright/test'
import { PROJECT, ROOT_SWITCHES } from './hosts'

export const clickMenu = (electron: ElectronApplication, id: string) =>
  electron.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id)

/** The labels of the menu bar, or of one submenu. */
export const menuLabels = (electron: ElectronApplication, id?: string) =>
  electron.evaluate(({ Menu }, id) => {
    const bar = Menu.getApplicationMenu()
    return (id ? bar.getMenuItemById(id).submenu : bar).items.map(({ label }) => label).filter(Boolean)
  }, id)

export const logOf = (home: string) => readFileSync(join(home, 'log.txt'), 'utf8')

/** Starts Electron, or with `--browser` the other host, beside a running app. Gives that process's exit status. */
export async function launchAgain(home: string, args: string[], more = {}) {
  const [program, ...start] = args.includes('--browser')
    ? [process.execPath, join(PROJECT, 'out/main/cli.js')]
    : [createRequire(__filename)('electron'), ...ROOT_SWITCHES, PROJECT]
  const env = { ...process.env, JUNGLE_BRUNCH_HOME: home, ...more }
  const [status] = await once(spawn(program, [...start, ...args], { cwd: home, env }), 'exit')
  return status
}

/** Kills the page's process, and waits for another to load. */
export const crash = (electron: ElectronApplication) =>
  electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    // The page tells the browser process of its place a moment after moving.
    await new Promise((later) => setTimeout(later, 500))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
  })

/** Playwright gives up on a page that has crashed, so this asks through the main process. */
export const inPage = (electron: ElectronApplication, expression: string) =>
  electron.evaluate(
    ({ BrowserWindow }, expression) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `{ const the = (id) => document.querySelector('[data-testid=' + id + ']'); ${expression} }`,
      ),
    expression,
  )

/** Answers the native message boxes by pressing the buttons with these labels in turn, and records the questions. */
export const answerBoxes = (electron: ElectronApplication, answers: string[], folders: string[] = []) =>
  electron.evaluate(
    ({ dialog }, [answers, folders]) => {
      globalThis.asked = []
      dialog.showMessageBox = async (...args) => {
        const { message, detail, buttons } = args.at(-1)
        globalThis.asked.push(`${message} ${detail}`)
        return answers.length > 0 ? { response: buttons.indexOf(answers.shift()) } : new Promise(() => undefined)
      }
      dialog.showOpenDialog = async () => ({ filePaths: folders.splice(0, 1) })
    },
    [answers, folders],
  )

export const questions = (electron: ElectronApplication) => electron.evaluate(() => globalThis.asked)
