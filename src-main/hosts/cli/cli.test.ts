import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { STAND_INS } from '@shared/card-set'
import { version } from '../../../package.json'
import { FRIDAY } from '../../library/testing/games'
import { DEMO_TABLE } from '../../library/testing/tables'

const CLI = resolve('out/main/cli.js')
const cwd = mkdtempSync(join(tmpdir(), 'jungle-cli-'))
const env = { ...process.env, LC_ALL: 'en_US.UTF-8' }
const table = JSON.stringify(DEMO_TABLE)
writeFileSync(join(cwd, 'game.txt'), FRIDAY)
writeFileSync(join(cwd, 'bad.txt'), FRIDAY.replace('cub', 'cat'))
afterAll(() => rmSync(cwd, { recursive: true }))

const run = (words, input = '') =>
  spawnSync(process.execPath, [CLI, ...words.split(' ')], { cwd, env, input, encoding: 'utf8' })
const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

test('--version and --help', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` })
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/resolve[^]*check[^]*export/) })
  expect(run('check --help --lang zh-TW').stdout).toContain('用法')
})

test.each([
  ['frobnicate', 2, 'neither a command nor a file'],
  ['resolve', 2, '<file> is missing'],
  ['check game.txt --jsno', 2, 'unknown option --jsno'],
  ['export game.txt --format doc', 2, '--format must be'],
  ['check game.txt --lang fr', 2, '--lang must be'],
  ['resolve missing.json', 1, 'cannot read missing.json'],
  ['resolve .', 1, 'it is a folder'],
  ['check bad.txt', 1, 'bad.txt: line 7: "cat"'],
  ['--lang zh-TW check bad.txt', 1, '第 7 行'],
  ['export game.txt --format text --out game.txt', 1, 'never replaces its original'],
  ['export game.txt --format text --out no/such.txt', 1, 'cannot write no/such.txt'],
])('%s exits %i with one line', (words, status, error) => {
  const result = run(words)
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(error) })
  expect(result.stderr.trimEnd()).not.toContain('\n')
})

test('resolve goes on after a bad line, and keeps card names in any language', () => {
  const result = run('resolve - --json --lang zh-TW', `${table}\n{oops\n${table.replace('cub', 'cat')}\n${table}`)
  const [first, ...rest] = jsonLines(result)
  expect(first).toMatchObject({ id: 'demo', food: [[], ['buffalo 7']], points: [0, 4], nextLeader: 1 })
  expect(first.steps.find(({ rules }) => rules[0] === 'tiger.hunt').text).toContain('老虎')
  expect(rest).toEqual([
    { id: null, error: expect.stringContaining('第 2 行') },
    { id: 'demo', error: expect.stringContaining('cat') },
    first,
  ])
  expect(result.status).toBe(1)
})

test('resolve narrates, by the numbers of --cards', () => {
  const buffalo = { ...STAND_INS.buffalo, meat: [2, 2, 3, 3, 4, 9] }
  writeFileSync(join(cwd, 'box.json'), JSON.stringify({ ...STAND_INS, buffalo }))
  expect(run('resolve - --cards box.json', table)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Yellow: +9'),
  })
})

test('resolve answers before its input ends, and a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [CLI, 'resolve', '-', '--json'], { env })
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  child.stdin.on('error', () => undefined).write(`${table}\n`)
  await once(child.stdout, 'data')
  child.stdout.destroy()
  child.stdin.end(`${table}\n`.repeat(2000))
  expect([(await once(child, 'close'))[0], errors]).toEqual([0, ''])
})

test('check prints a line for each file', () => {
  const result = run('check game.txt bad.txt --json')
  const outcome = { rounds: 2, finished: false, points: [7, 6], winners: [], warnings: [] }
  expect(jsonLines(result)).toEqual([
    { file: 'game.txt', ok: true, players: ['Red', 'Green'], ...outcome },
    { file: 'bad.txt', ok: false, error: expect.stringMatching(/^line 7: /) },
  ])
  expect(result.status).toBe(1)
})

test('export goes to a replay file and back', () => {
  expect(run('export game.txt --format jbrunch --out game.jbrunch')).toMatchObject({ status: 0, stdout: '' })
  expect(run('export - --format text', readFileSync(join(cwd, 'game.jbrunch')))).toMatchObject({
    stdout: FRIDAY,
    stderr: '',
  })
})
