import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
)

const found = (page, pattern) => [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, text]) => text)

const anchorsOf = (page) =>
  found(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  )

test.each(PAGES)('every link and picture in %s leads somewhere', (page) => {
  const broken = found(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#')
    const target = path ? join(dirname(page), path) : page
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
})
