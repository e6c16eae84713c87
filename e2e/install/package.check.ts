import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { PROJECT, ROOT_SWITCHES } from '../support/hosts'
import { settled } from '../support/window'
import { expect, test } from './outside'

const CREDITED = ['Fluent Emoji', '@fontsource/noto-sans-tc', '@fontsource-variable/nunito', 'pixi.js', 'iconv-lite']

test('the Linux package is hardened, holds only the app and its notices, and reviews a game', async ({ outside }) => {
  const { folder, run, expectWindow } = outside
  // Compressing would take most of the time.
  run(`npm run package -- --linux dir "-c.directories.output=${folder}"`, PROJECT)
  const app = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('unpacked')),
  )
  const program = join(app, 'jungle-brunch')

  const fuses = await getCurrentFuseWire(program)
  const fuse = (name) => String.fromCharCode(fuses[FuseV1Options[name]])
  const off = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments']
  expect(off.map(fuse)).toEqual(['0', '0', '0'])
  expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].map(fuse)).toEqual(['1', '1'])

  const files = listPackage(join(app, 'resources/app.asar')).filter((path) => path.includes('.'))
  expect(files.filter((path) => !/^\/out\/\w+\/.*\.(js|css|html|woff2|png|txt)$/.test(path))).toEqual(['/package.json'])
  expect(files).toContain('/out/pocket/jungle-brunch.js')
  const notices = readFileSync(join(app, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  for (const work of CREDITED) expect(notices).toContain(`=\n${work} `)
  expect(readdirSync(app)).toEqual(expect.arrayContaining(['LICENSE.txt', 'LICENSES.chromium.html']))

  // The fuses shut out Playwright's own way of starting Electron.
  const switches = [...ROOT_SWITCHES, '--no-gpu', '--remote-debugging-port=0'].join(' ')
  await expectWindow(`"${program}" ${switches}`, folder, async (said) => {
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0], { noDefaults: true })
    const [page] = browser.contexts()[0].pages()
    await settled(page)
    await page.locator('[data-tab=review]').click()
    await page.getByTestId('review-start').click()
    await expect(page.getByTestId('review')).toHaveAttribute('data-complete', 'true', { timeout: 200_000 })
    expect(readFileSync(join(folder, 'home/log.txt'), 'utf8')).toContain('GPU off')
  })
})
