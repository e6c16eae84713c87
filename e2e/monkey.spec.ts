import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { Random } from '../src-main/engine'
import { parseReplayFile } from '../src-main/formats/replay-file'
import { logOf } from './support/desktop'
import { expect, test } from './support/fixtures'
import { putGame } from './support/games'
import { Monkey } from './support/monkey'
import { goTo } from './support/window'

const SEED = Number(process.env.MONKEY_SEED ?? 1)
const ACTIONS = 2000
const ACTIONS_A_VISIT = 50
const PLANTED = '甲乙丙丁戊己庚辛壬癸'

/** Left alone, the monkey would seldom get far from the home screen. */
const startsIn = (game) => [
  `/watch/${game}?at=20&tab=notes`,
  ...['/learn/tiger', '/play?preset=first&seed=7', '/referee', `/watch/${game}?at=9&tab=branches`, '/enter'],
  `/watch/${game}?at=40&tab=notes`,
  ...['/teach', '/drill', `/enter/${game}`, '/rules', `/watch/${game}?tab=review`, '/teach/box', '/play'],
  `/watch/${game}?at=60&tab=notes`,
  ...['/learn/check', '/teach/script', '/games', '/learn', '/'],
]
const GAMES = ['a.jbrunch', 'b.jbrunch']
const STARTS = GAMES.flatMap(startsIn)

function annotated(players, signs) {
  const record = randomGame(players, SEED)
  const refills = record.nodes.filter(({ kind }) => kind === 'refill')
  return { ...record, notes: [...signs].map((text, i) => ({ scope: 'round', at: { node: refills[i].id }, text })) }
}

/** The bin's too. */
const savedWords = (games) =>
  readdirSync(games, { recursive: true })
    .filter((name) => name.endsWith('.jbrunch'))
    .flatMap((name) => parseReplayFile(readFileSync(join(games, name), 'utf8')).notes.map(({ text }) => text))
    .join()

test(`${ACTIONS} random clicks and keys raise no error and lose no note`, async ({ launch, home }, info) => {
  test.setTimeout(600_000)
  putGame(home, GAMES[0], annotated(2, PLANTED.slice(0, 5)))
  putGame(home, GAMES[1], annotated(5, PLANTED.slice(5)))
  const { page, electron, close } = await launch()
  // Whatever would leave the window is cancelled.
  await electron.evaluate(({ dialog, shell }) => {
    dialog.showOpenDialog = dialog.showSaveDialog = async () => ({ canceled: true, filePaths: [] })
    shell.openPath = async () => ''
  })
  page.on('filechooser', () => undefined)
  const faults = await page.evaluateHandle(() => {
    const seen = new Set()
    new MutationObserver(() => {
      for (const { textContent } of document.querySelectorAll('[role=alert]')) {
        if (/went wrong|request was refused|未預期|請求遭到拒絕/.test(textContent)) seen.add(textContent)
      }
    }).observe(document.body, { childList: true, subtree: true })
    return seen
  })

  const monkey = new Monkey(page, new Random(SEED))
  const trail = []
  try {
    for (let visit = 0; visit < ACTIONS / ACTIONS_A_VISIT; visit++) {
      await page.keyboard.press('Escape')
      await goTo(page, STARTS[visit % STARTS.length])
      await page.waitForTimeout(200)
      for (let i = 0; i < ACTIONS_A_VISIT; i++)
        trail.push(`${new URL(page.url()).hash} ${JSON.stringify(await monkey.act())}`)
    }
  } finally {
    writeFileSync(info.outputPath('trail.txt'), trail.join('\n'))
  }
  expect(await faults.evaluate((seen) => [...seen])).toEqual([])
  await close()

  expect(logOf(home)).not.toMatch(/error|failed|crashed/i)
  expect(monkey.written).not.toEqual([])
  const saved = savedWords(join(home, 'games'))
  expect([...PLANTED, ...monkey.written].filter((sign) => !saved.includes(sign))).toEqual([])
})
