import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GUEST } from '@shared/settings/learner'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { ProgressFile } from './progress-file'

const VERSION_1 = {
  version: 1,
  current: 1,
  fromLater: true,
  learners: [
    {
      id: 1,
      name: '許功蓋',
      lessons: ['goal/feed', 'later/lesson'],
      scores: { 'tiger.hunt': { right: 2, tried: 3, recent: [false, true, true], streak: 2 } },
      coached: ['feed.order'],
      bestCheck: 4,
      avatar: 'tiger',
    },
  ],
}

let home: string
let problems: string[]
const path = () => join(home, 'progress.json')
const open = () => ProgressFile.open(home, (problem) => problems.push(problem.message))

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'progress-'))
  problems = []
})
afterEach(() => rm(home, { recursive: true }))

it('keeps each learner’s progress apart, across a restart', async () => {
  const progress = await open()
  await progress.add(' Mia ')
  await progress.markCoached(['tiger.hunt'])
  await progress.add('小明')
  await progress.markCoached(['bat.weaken', 'bat.weaken'])

  const reopened = await open()
  expect(reopened.current.name).toBe('小明')
  expect(reopened.learners.map(({ name, coached }) => [name, coached])).toEqual([
    ['', []],
    ['Mia', ['tiger.hunt']],
    ['小明', ['bat.weaken']],
  ])
})

it('reads a version 1 file, and keeps the fields that it does not know', async () => {
  await writeFile(path(), JSON.stringify(VERSION_1))
  await (await open()).markCoached(['tie.seat'])
  const saved = JSON.parse(await readFile(path(), 'utf8'))
  expect(saved.fromLater).toBe(true)
  expect(saved.learners).toContainEqual({ ...VERSION_1.learners[0], coached: ['feed.order', 'tie.seat'] })
})

it.each(['{"version": 1, "learn', '{"version":1,"current":0,"learners":[{"id":"x"}]}', ''])(
  'sets the damaged file %j aside with a message, and goes on',
  async (damaged) => {
    await writeFile(path(), damaged)
    const progress = await open()
    expect(problems).toEqual([expect.stringContaining('progress.json')])
    await progress.add('Mia')
    const aside = (await readdir(home)).filter((name) => name.includes('damaged'))
    expect(await readFile(join(home, aside[0]), 'utf8')).toBe(damaged)
  },
)

it('hands the guest’s progress to the name that they take', async () => {
  const progress = await open()
  await progress.markCoached(['tiger.hunt'])
  await progress.rename(GUEST, 'Mia')
  expect(progress.current).toMatchObject({ name: 'Mia', coached: ['tiger.hunt'] })
  expect(progress.learners[0]).toMatchObject({ id: GUEST, coached: [] })
})

it('refuses an empty, overlong or taken name', async () => {
  const progress = await open()
  await progress.add('Mia')
  await expect(progress.add('  ')).rejects.toMatchObject({ code: 'bad-name' })
  await expect(progress.add('m'.repeat(31))).rejects.toMatchObject({ code: 'bad-name' })
  await expect(progress.add('ＭＩＡ')).rejects.toMatchObject({ code: 'name-taken' })
  expect(progress.learners).toHaveLength(2)
})

it('goes back to the guest when the learner at the screen is removed', async () => {
  const progress = await open()
  await progress.add('Mia')
  await progress.remove(progress.current.id)
  expect(progress.learners.map(({ id }) => id)).toEqual([GUEST])
  expect(progress.current.id).toBe(GUEST)
})
