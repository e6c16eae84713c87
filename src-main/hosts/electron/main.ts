import { join, resolve } from 'node:path'
import { asProblem } from '@shared/problem'
import { languageOfLocale } from '@shared/text'
import { app, BrowserWindow, dialog, Menu, session } from 'electron'
import { startApp, type App } from '../../app/app'
import { homeFolder } from '../../library/home'
import { showMenu } from './menu'
import { openWindow } from './window'

/** The arguments that are neither switches nor, when run from source, the app's own folder. */
function filesToOpen(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  return words.slice(process.defaultApp ? 1 : 0).map((path) => resolve(path))
}

async function start(home: string): Promise<App> {
  await app.whenReady()
  session.defaultSession.setPermissionRequestHandler((_, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write' || permission === 'fullscreen'),
  )
  const systemLanguage = languageOfLocale(
    app.commandLine.getSwitchValue('lang') || app.getPreferredSystemLanguages()[0] || app.getLocale(),
  )
  const brunch = await startApp(home, systemLanguage)
  const { settings, windows } = brunch.services
  const language = () => settings.value.language ?? systemLanguage

  const refreshMenu = () =>
    brunch.kiosk.locked
      ? Menu.setApplicationMenu(null)
      : showMenu(language(), {
          command: (command) => windows.tellOne('menu', command),
          chooseLanguage: (choice) =>
            void settings
              .update((current) => ({ ...current, language: choice }))
              .catch((error) => windows.tellOne('problem', asProblem(error).toJSON())),
        })
  refreshMenu()
  settings.onChange(refreshMenu)
  brunch.kiosk.onChange(refreshMenu)
  openWindow(brunch, language)

  app.once('will-quit', (event) => {
    event.preventDefault()
    void brunch.close().finally(() => app.exit())
  })
  return brunch
}

function run(): void {
  const home = homeFolder()
  app.setPath('userData', join(home, 'window'))
  const files = filesToOpen()
  // Two processes would write over each other's files, so a second launch hands over to the first.
  if (!app.requestSingleInstanceLock({ files })) return app.quit()

  const started = start(home)
  started.catch((error) => {
    dialog.showErrorBox('Jungle Brunch', asProblem(error).text[languageOfLocale(app.getLocale())])
    app.exit(1)
  })
  const open = (paths: string[]) => void started.then((brunch) => brunch.open(paths))
  open(files)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const [window] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
    if (window?.isMinimized()) window.restore()
    window?.focus()
    open((data as { files: string[] }).files)
  })
  app.on('window-all-closed', () => app.quit())
}

run()
