import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { version } from '../../../package.json'
import { FRIDAY } from '../../formats/testing/games'
import { DEMO_TABLE } from '../../formats/testing/tables'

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
  ['simulate --players 6', 2, '--players must be'],
  ['simulate --players 3 --bots random,greedy', 2, 'names 2 bots for 3 players'],
  ['simulate --options tiedPrey=me', 2, '--options: tiedPrey must be seat-order or owner-picks'],
  ['resolve - --options store', 2, '--options store needs --cards'],
  ['simulate --bots clever', 2, '--bots must be'],
  ['puzzles --count 0', 2, '--count must be'],
  ['puzzles --theme tigers', 2, '--theme must be'],
  ['review game.txt --samples 0', 2, '--samples must be'],
  ['review bad.txt', 1, 'bad.txt: line 7'],
  ['simulate --games 1 --out game.txt', 1, 'cannot write game.txt'],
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

test('--options sets the rules of simulate, and of each table that does not say otherwise', () => {
  run('simulate --games 1 --options takingFood=optional,cubDiet=same-kind --out ruled')
  const saved = JSON.parse(readFileSync(join(cwd, 'ruled/seed-1-game-1.jbrunch'), 'utf8'))
  expect(saved).toMatchObject({ version: 2, options: { takingFood: 'optional', cubDiet: 'same-kind' } })

  const store = { format: 'jungle-brunch-store', version: 2, options: { forageByMeat: 'no' } }
  writeFileSync(join(cwd, 'store.json'), JSON.stringify(store))
  const own = JSON.stringify({ ...DEMO_TABLE, options: { forageByMeat: 'yes' } })
  const leaders = (flags) => jsonLines(run(`resolve - --json ${flags}`, `${table}\n${own}`)).map((it) => it.nextLeader)
  expect(leaders('--cards store.json --options store')).toEqual([0, 1])
  expect(leaders('--cards store.json')).toEqual([1, 1])
})

test('simulate saves the games that it counts', () => {
  const [result] = jsonLines(run('simulate --players 2 --games 2 --seed 5 --bots greedy,random --out games --json'))
  const games = jsonLines(run('check games/seed-5-game-1.jbrunch games/seed-5-game-2.jbrunch --json'))
  const mean = (value) => (value(games[0]) + value(games[1])) / 2
  expect(result).toEqual({
    games: 2,
    meanRounds: mean(({ rounds }) => rounds),
    seats: ['greedy', 'random'].map((bot, seat) => ({
      bot,
      winShare: mean(({ winners }) => (winners.includes(seat) ? 1 / winners.length : 0)),
      meanPoints: mean(({ points }) => points[seat]),
    })),
  })
})

test('review gives the same JSON in any language and on any number of threads', () => {
  const result = run('review game.txt --samples 50 --json --threads 1')
  const [{ decisions, seats }] = jsonLines(result)
  expect(decisions[0]).toMatchObject({ round: 1, seat: 0, kind: 'play', played: { up: 'buffalo 7', down: 'cub' } })
  expect(seats).toMatchObject(Array(2).fill({ accuracy: expect.any(Number), luck: expect.any(Number) }))
  expect(run('review game.txt --samples 50 --json --threads 3 --lang zh-TW')).toMatchObject({
    stdout: result.stdout,
    stderr: '',
  })
  expect(run('review game.txt --samples 50').stdout).toMatch(/Green: accuracy[^]*Better: monkey 5 takes banana 4/)
})

test('export can keep to one seat, named or numbered, and hide the names', () => {
  writeFileSync(
    join(cwd, 'hands.txt'),
    FRIDAY.replace('7, cub', '7, cub; hand b7 cub t4 t6 t8 snake').replaceAll('Red', 'Ming'),
  )
  expect(run('export hands.txt --format text --seat ming').stdout).toContain('snake')
  expect(run('export hands.txt --format text --seat 1 --anonymous --no-notes').stdout).toBe(
    FRIDAY.replace(/(Date|Note): .*\n/g, ''),
  )
  expect(run('export hands.txt --format html --seat 2').status).toBe(2)
})

test.each([
  ['values', `{"format": [${'{},'.repeat(6_000_000)}{}]}`, 'more than 3,000,000 values'],
  ['nesting', '['.repeat(19_000_000), 'nested more than 64 deep'],
  ['lines', `Players: A, B${'\n'.repeat(19_000_000)}`, 'at most 50,000 lines'],
  ['characters', `Players: A, B\nR1\nA: ${'b7 '.repeat(6_000_000)}`, 'longer than 4000 characters'],
  ['bytes', ' '.repeat(21 * 2 ** 20), 'limit of 20 MB'],
])('too many %s are refused within a small heap', (_, text, error) => {
  writeFileSync(join(cwd, 'huge'), text)
  const result = spawnSync(process.execPath, ['--max-old-space-size=128', CLI, 'check', 'huge'], {
    cwd,
    env,
    encoding: 'utf8',
  })
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(error) })
})

test('puzzles are fixed by their seed, and analyse reads them and finds a solution best', () => {
  const puzzles = jsonLines(run('puzzles --count 2 --seed 3 --json --threads 2'))
  expect(puzzles.map(Object.keys)).toEqual(Array(2).fill(['text', 'solutions', 'theme']))
  expect(jsonLines(run('puzzles --count 1 --seed 3 --json --threads 1'))).toEqual([puzzles[0]])
  for (const { text, solutions } of puzzles)
    expect(solutions).toContainEqual(
      JSON.parse(run('analyse - --seed 9 --samples 500 --json', text).stdout).options[0].choice,
    )
})
