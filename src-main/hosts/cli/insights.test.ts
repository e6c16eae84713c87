import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { BAITED_GAMES } from '../../analysis/testing/habit-games'
import { FRIDAY } from '../../formats/testing/games'

const cwd = mkdtempSync(join(tmpdir(), 'jungle-insights-'))
const files = BAITED_GAMES.map((_, game) => `${game}.txt`)
files.forEach((file, game) => writeFileSync(join(cwd, file), BAITED_GAMES[game]))
writeFileSync(join(cwd, 'friday.txt'), FRIDAY)
afterAll(() => rmSync(cwd, { recursive: true }))

const insights = (...words) =>
  spawnSync(process.execPath, [resolve('out/main/cli.js'), 'insights', '--lang', 'en', '--samples', '60', ...words], {
    cwd,
    encoding: 'utf8',
  })

test('names the habit, and every file that it left out', () => {
  const { status, stdout, stderr } = insights(...files, '0.txt', 'friday.txt', 'gone.txt', '--player', '小美', '--json')
  expect(JSON.parse(stdout)).toMatchObject({
    games: 8,
    accuracy: expect.any(Number),
    habits: [{ id: 'prey-at-bait', theme: 'took-the-bait', text: expect.stringContaining('8 times in 8 games') }],
  })
  expect(stderr).toMatch(/gone\.txt[^]*the same game as 0\.txt[^]*friday\.txt.*does not play/)
  expect(status).toBe(1)
}, 30_000)

test.each(['green', '綠方'])(
  'finds a seat with no name as %s, with no hands',
  (name) => {
    expect(insights('friday.txt', '--player', name)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Green: 1 game, accuracy \d+%[^]*No habit stands out yet/),
    })
  },
  30_000,
)

test('lists the players when the name is nobody’s', () => {
  expect(insights('0.txt', '--player', 'Amy')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Ben and 小美'),
  })
})
