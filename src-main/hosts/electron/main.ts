import { release } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, dialog, Menu, nativeTheme, session, shell } from 'electron'
import { asProblem } from '@shared/text/problem'
import { languageOfLocale, type Language } from '@shared/text/text'
import { startApp, type App } from '../../app/app'
import { openHome, openWindowFile, prefersGpu } from '../../storage/home'
import { log, startLog } from '../../storage/log'
import { handedOver, ownOrHandOver, type Welcome, type Wish } from '../../storage/owner'
import { announceStart } from '../cli/electron'
import { rememberNoGpu, restartWithoutGpu } from './crashes'
import { followMenu } from './menu'
import { openWindow } from './window'

function readArguments(): Wish {
  // Run from source, the first word is the app's own folder. A Linux file manager may name files by address.
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  const pathOf = (word: string) => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(word))
  return {
    files: words.slice(process.defaultApp ? 1 : 0).map(pathOf),
    noGpu: process.argv.includes('--no-gpu'),
    encoding: app.commandLine.getSwitchValue('encoding') || undefined,
  }
}

const languageOfSystem = (): Language =>
  languageOfLocale(app.commandLine.getSwitchValue('lang') || app.getPreferredSystemLanguages()[0] || app.getLocale())

async function start(home: string, { noGpu }: Wish): Promise<App> {
  session.defaultSession.setPermissionRequestHandler((_, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write' || permission === 'fullscreen'),
  )
  const systemLanguage = languageOfSystem()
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

function comeForward(): void {
  const window = BrowserWindow.getAllWindows()
    .sort((a, b) => a.id - b.id)
    .at(0)
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

async function sendToOwner(welcome: Welcome): Promise<void> {
  for (const line of [handedOver(welcome), ...welcome.refusals]) console.log(line[languageOfSystem()])
  if (welcome.url) await shell.openExternal(welcome.url)
  // Windows and Wayland let the owner's window take the focus only if this launch passes it on, as Electron's lock does.
  else app.requestSingleInstanceLock()
  app.exit()
}

async function run(): Promise<void> {
  const home = openHome()
  app.setPath('userData', join(home, 'window'))
  const wish = readArguments()
  const gpu = !wish.noGpu && prefersGpu(home)
  if (!gpu) app.disableHardwareAcceleration()
  // Animation makes many short-lived objects, for which a window would otherwise set aside tens of megabytes.
  if (!app.commandLine.hasSwitch('js-flags')) app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2')
  // Otherwise Electron would build a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null)

  let open = (path: string): unknown => wish.files.push(path)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(path)
  })
  await app.whenReady()
  announceStart()
  const ownership = await ownOrHandOver(home, wish)
  if ('refusals' in ownership) return sendToOwner(ownership)
  app.requestSingleInstanceLock()
  app.on('second-instance', comeForward)
  app.on('window-all-closed', () => app.quit())
  app.on('will-quit', ownership.stopAnswering)

  startLog(home)
  logTrouble()
  const system = `Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`
  log(`Jungle Brunch ${app.getVersion()} started (${system}, GPU ${gpu ? 'on' : 'off'})`)
  const brunch = await start(home, wish)

  open = (path) => brunch.open([path])
  ownership.answer(async ({ files, noGpu, encoding }) => {
    comeForward()
    const { refusals } = await brunch.open(files, encoding)
    // Whoever asks for this is probably looking at a black window.
    if (noGpu && gpu) setImmediate(() => void restartWithoutGpu(brunch))
    return { refusals }
  })
  await brunch.open(wish.files, wish.encoding)
}

run().catch((error) => {
  log('The app could not start', error)
  const why = asProblem(error).text[languageOfSystem()]
  console.error(why)
  dialog.showErrorBox('Jungle Brunch', why)
  app.exit(1)
})
