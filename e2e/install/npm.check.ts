// These clone the checkout, so they see only what is committed.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { version } from '../../package.json'
import { PROJECT } from '../support/hosts'
import { expect, test } from './outside'

async function expectInstalled({ game, run, expectWindow }) {
  const program = 'global/bin/jungle-brunch'
  expect(run(`${program} --version`)).toBe(`${version}\n`)
  expect(run(`${program} check "${game}"`)).toContain('a game.jbrunch')
  // These two need the fonts and the worker threads.
  expect(run(`${program} export "${game}" --format html`)).toContain('data:font/woff2')
  expect(run(`${program} simulate --games 4 --bots random,random --threads 2`)).toContain('random')
  expect(run(`${program} pocket --out site && cat site/jungle-brunch-notices.txt`)).toContain('pixi.js')
  await expectWindow(program)
}

test('the lock file names no registry', () => {
  expect(readFileSync(join(PROJECT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"')
})

test('npm start is the first command in a fresh clone, which stays clean and whose archive installs', async ({
  outside,
}) => {
  outside.run(`git clone --quiet "${PROJECT}" clone`)
  const clone = join(outside.folder, 'clone')
  await outside.expectWindow('npm start --', clone)
  expect(outside.run('git status --porcelain', clone)).toBe('')

  const [{ filename, files }] = JSON.parse(outside.run('npm pack --json --pack-destination ..', clone))
  const beside = files
    .map(({ path }) => path)
    .filter((path) => !/^out\/\w+\/.*\.(js|css|html|woff2|png|txt)$/.test(path))
  expect(beside.filter((path) => !path.startsWith('README')).sort()).toEqual([
    'LICENSE',
    'out/THIRD-PARTY-NOTICES.txt',
    'package.json',
  ])
  outside.run(`rm -rf clone && npm install --global --prefix global ./${filename}`)
  await expectInstalled(outside)
})

test('a git URL installs', async ({ outside }) => {
  const url = `git+${pathToFileURL(PROJECT)}#${outside.run('git rev-parse HEAD', PROJECT).trim()}`
  outside.run(`npm install --global --install-links --prefix "$PWD/global" "${url}"`)
  await expectInstalled(outside)
})
