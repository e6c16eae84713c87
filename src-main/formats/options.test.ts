import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { setupOf } from '@shared/settings/store-setup'
import { outcomeOf, walkLine } from '../replay/timeline'
import { makeReplayFile, parseReplayFile } from './replay-file'
import { resolveTable } from './resolve-table'
import { makeStoreFile, parseStoreFile } from './store-file'
import { wilfulGame } from './testing/games'

const FIRST = ['vultureBait', 'vultureScavenges', 'snakeAtPair']
const sampleOf = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

test('a version 2 file with passes and a picked prey opens, and is saved as it was', () => {
  const sample = sampleOf('version-2-options.jbrunch')
  const record = parseReplayFile(sample)
  const walk = walkLine(record)
  expect(record.nodes.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['hunt', 'pass']))
  expect([walk.flags, outcomeOf(walk).points]).toEqual([[], [2, 3, 0]])
  expect(makeReplayFile(record)).toBe(sample)
})

test('a version 2 store file opens, and is saved as it was', () => {
  const sample = sampleOf('store-version-2-options.json')
  expect(parseStoreFile(sample).options).toEqual({ ...DEFAULT_OPTIONS, tiedPrey: 'owner-picks', cubDiet: 'same-kind' })
  expect(makeStoreFile(parseStoreFile(sample))).toBe(sample)
})

test.each(OPTION_NAMES)('%s is kept, in a later version only if version 1 lacks it', (name) => {
  const options = { ...DEFAULT_OPTIONS, [name]: OPTION_VALUES[name][1] }
  const files = [makeReplayFile(wilfulGame(3, 1, { options })), makeStoreFile(setupOf({ options }))]
  expect([parseReplayFile(files[0]).options, parseStoreFile(files[1]).options]).toEqual([options, options])
  for (const file of files.map((text) => JSON.parse(text))) {
    expect(file.version).toBe(FIRST.includes(name) ? 1 : 2)
    expect(new Set(Object.keys(file.options))).toEqual(new Set([...FIRST, name]))
  }
})

test('a version 1 file plays by none of the later options, whatever fields it carries', () => {
  const file = JSON.parse(sampleOf('version-1.jbrunch'))
  const record = parseReplayFile(JSON.stringify({ ...file, options: { ...file.options, cubDiet: 'same-kind' } }))
  expect(record.options.cubDiet).toBe('afresh')
})

const FREE = { takingFood: 'optional', batLanding: 'optional', tiedPrey: 'owner-picks' }
const table = (choices, options = FREE) => ({
  options,
  plants: ['nut 1'],
  plays: [
    { up: 'tiger 8', down: 'bat', ...choices },
    { up: 'monkey 4', down: 'buffalo 4' },
  ],
})

test.each([
  [{ passes: ['down'] }, ['buffalo 4']],
  [{ passes: ['down'], tigerTarget: { seat: 1, card: 'up' } }, ['monkey 4']],
  [{ passes: ['up', 'down'] }, []],
])('a table takes the choices %j', (choices, food) => expect(resolveTable(table(choices)).food[0]).toEqual(food))

test.each([
  [{ passes: ['up'] }, 'plays[0].passes'],
  [{ batTarget: { seat: 1, card: 'up' }, tigerTarget: { seat: 1, card: 'up' } }, 'plays[0].tigerTarget'],
  [{ up: 'elephant 8', tigerTarget: { seat: 1, card: 'up' } }, 'played no tiger'],
])('a table with the default options refuses %j', (choices, error) => {
  expect(() => resolveTable(table(choices, {}))).toThrow(error)
})
