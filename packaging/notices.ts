import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

interface Work {
  name: string
  version?: string
  identifier?: string
  text?: string
}

const PARTS = ['main', 'preload', 'renderer']

/** Has Vite list the packages that it bundled into one part of the build. */
export const license = { fileName: 'licences.json' }

const HEADING = `Jungle Brunch contains the works below, each under its own licence.
A desktop package also contains Electron and Chromium: see LICENSE.electron.txt and LICENSES.chromium.html.`

const mitLicence = (holder: string): string =>
  readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright .*/m, `Copyright (c) ${holder}`)
    .trim()

/** The pictures are copied into the sources, so the bundler cannot know of them. */
const fluentEmoji = (): Work => ({ name: 'Fluent Emoji', identifier: 'MIT', text: mitLicence('Microsoft Corporation') })

/** The bundler leaves out a package that is loaded later as styles alone. */
function chineseFont(): Work {
  const name = '@fontsource/noto-sans-tc'
  const { version, license } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'))
  return {
    name,
    version,
    identifier: license,
    text: readFileSync(join('node_modules', name, 'LICENSE'), 'utf8').trim(),
  }
}

function licenceOf({ name, identifier, text }: Work): string {
  if (text) return text
  if (identifier !== 'MIT') throw new Error(`${name} is bundled, but has no licence text`)
  // Some packages only name their licence.
  const { author } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'))
  return mitLicence(author?.name ?? author ?? `the authors of ${name}`)
}

function takeList(part: string): Work[] {
  const path = join('out', part, license.fileName)
  const works = JSON.parse(readFileSync(path, 'utf8')) as Work[]
  rmSync(path)
  return works
}

/** Joins the lists of some parts of the build into one text. */
export function noticesOf(heading: string, parts: string[], more: Work[] = []): string {
  const sections = [fluentEmoji(), ...more, ...parts.flatMap(takeList)].map((work) => {
    const title = [work.name, work.version, work.identifier && `(${work.identifier})`].filter(Boolean).join(' ')
    return `${title}\n\n${licenceOf(work)}`
  })
  return `${[heading, ...new Set(sections.sort())].join(`\n\n${'='.repeat(80)}\n`)}\n`
}

/** Writes the app's notices. It belongs to the part that is built last. */
export const notices = (): Plugin => ({
  name: 'notices',
  apply: 'build',
  writeBundle: () => writeFileSync('out/THIRD-PARTY-NOTICES.txt', noticesOf(HEADING, PARTS, [chineseFont()])),
})
