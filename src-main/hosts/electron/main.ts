import { release } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { asProblem } from '@shared/problem'
import { languageOfLocale } from '@shared/text'
import { app, BrowserWindow, dialog, nativeTheme, session } from 'electron'
import { startApp, type App } from '../../app/app'
import { homeFolder } from '../../library/home'
import { log, startLog } from '../../library/log'
import { prefersGpu } from '../../library/settings-file'
import { openWindowFile } from '../../library/window-file'
import { announceStart } from '../started'
import { rememberNoGpu, restartWithoutGpu } from './gpu'
import { followMenu } from './menu'
import { openWindow } from './window'

/** What one launch asks for. */
interface Wish {
  files: string[]
  noGpu: boolean
}

// Between launches Electron garbles data that holds zero bytes and spaces, as a Chinese file name does in UTF-16.
const makeWish = (wish: Wish): string => Buffer.from(JSON.stringify(wish)).toString('base64')
const parseWish = (text: string): Wish => JSON.parse(Buffer.from(text, 'base64').toString())

function readArguments(): Wish {
  // Run from source, the first word is the app's own folder. A Linux file manager may name files by address.
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  const pathOf = (word: string) => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(word))
  return { files: words.slice(process.defaultApp ? 1 : 0).map(pathOf), noGpu: process.argv.includes('--no-gpu') }
}

async function start(home: string, { noGpu }: Wish): Promise<App> {
  await app.whenReady()
  announceStart()
  session.defaultSession.setPermissionRequestHandler((_, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write' || permission === 'fullscreen'),
  )
  const systemLanguage = languageOfLocale(
    app.commandLine.getSwitchValue('lang') || app.getPreferredSystemLanguages()[0] || app.getLocale(),
  )
  const brunch = await startApp(home, systemLanguage)
  const { settings, report } = brunch.services
  const language = () => settings.value.language ?? systemLanguage
  // Electron's own handler would stop everything behind an English stack trace.
  process.on('uncaughtException', (error) => report(asProblem(error)))
  if (noGpu) await rememberNoGpu(brunch)

  const followTheme = () => (nativeTheme.themeSource = settings.value.theme ?? 'system')
  followTheme()
  settings.onChange(followTheme)

  const file = await openWindowFile(home, report)
  followMenu(brunch, file, language)
  openWindow(brunch, file, language)
  return brunch
}

function logTrouble(): void {
  process.on('uncaughtExceptionMonitor', (error) => log('Error in the main process', error))
  process.on('unhandledRejection', (error) => log('Error in the main process', error))
  app.on('child-process-gone', (_, { type, reason, exitCode }) => {
    if (reason !== 'clean-exit') log(`The ${type} process ended (${reason}, exit code ${exitCode})`)
  })
}

function run(): void {
  const home = homeFolder()
  app.setPath('userData', join(home, 'window'))
  const wish = readArguments()
  // Two processes would write over each other's files, so a second launch hands over to the first.
  if (!app.requestSingleInstanceLock({ wish: makeWish(wish) })) return app.quit()

  const gpu = !wish.noGpu && prefersGpu(home)
  if (!gpu) app.disableHardwareAcceleration()
  startLog(home)
  logTrouble()
  const system = `Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`
  log(`Jungle Brunch ${app.getVersion()} started (${system}, GPU ${gpu ? 'on' : 'off'})`)

  const started = start(home, wish)
  started.catch((error) => {
    log('The app could not start', error)
    dialog.showErrorBox('Jungle Brunch', asProblem(error).text[languageOfLocale(app.getLocale())])
    app.exit(1)
  })
  const open = (paths: string[]) => void started.then((brunch) => brunch.open(paths))
  open(wish.files)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { files, noGpu } = parseWish((data as { wish: string }).wish)
    const [window] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
    if (window?.isMinimized()) window.restore()
    window?.focus()
    open(files)
    // Whoever asks for this is probably looking at a black window.
    if (noGpu && gpu) void started.then(restartWithoutGpu)
  })
  app.on('window-all-closed', () => app.quit())
}

run()
