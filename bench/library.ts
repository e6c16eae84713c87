import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startElectron } from '../e2e/support/hosts'
import { goTo } from '../e2e/support/window'
import { fillFolder } from '../src-main/storage/testing/library'
import { median, type Figure } from './figure'

const [FEW, MANY] = [500, 5000]
const STARTS = 3
/** Neighbours match different numbers of games, so that each answer shows. */
const SEARCHES = [
  'bluff',
  'ada',
  'night 12',
  '小明 league',
  '虛張',
  'club',
  'nothing at all',
  'chen 2025',
  'number 45',
  'dee bo',
]

const UNTIL_LISTED = `new Promise((resolve) => {
  const look = () => document.querySelector('[data-testid=game]') ? resolve(performance.now()) : requestAnimationFrame(look)
  look()
})`

/** From the input event to the frame after the count has changed. */
const timeSearch = (words: string): string => `new Promise((resolve) => {
  const count = document.querySelector('[data-testid=count]')
  const box = document.querySelector('[type=search]')
  const started = performance.now()
  new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - started)))
    .observe(count, { childList: true, characterData: true, subtree: true })
  box.value = ${JSON.stringify(words)}
  box.dispatchEvent(new Event('input'))
})`

async function start(home: string) {
  const running = await startElectron({ home, switches: ['--js-flags=--expose-gc'] })
  await running.page.locator('main').waitFor()
  await goTo(running.page, '/games')
  return running
}

async function measure(home: string, games: number) {
  fillFolder(join(home, 'games'), games)
  const first = await start(home)
  await first.page.getByText(`${games} games`, { exact: true }).waitFor({ timeout: 600_000 })
  const indexing = await first.page.evaluate<number>('performance.now()')
  await first.close()

  const [lists, searches, heaps]: number[][] = [[], [], []]
  for (let i = 0; i < STARTS; i++) {
    const { page, electron, close } = await start(home)
    lists.push(await page.evaluate<number>(UNTIL_LISTED))
    for (const words of SEARCHES) searches.push(await page.evaluate<number>(timeSearch(words)))
    heaps.push((await electron?.evaluate<number>('(gc(), process.memoryUsage().heapUsed / 2 ** 20)')) ?? NaN)
    await close()
  }
  return {
    indexing,
    list: median(lists),
    search: median(searches),
    slowest: Math.max(...searches),
    heap: median(heaps),
  }
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  try {
    const few = await measure(join(folder, 'few'), FEW)
    const many = await measure(join(folder, 'many'), MANY)
    const growth = (name: string, key: keyof typeof few, unit: string): Figure => ({
      name: `${name}, ${FEW} to ${MANY} games`,
      value: `${few[key].toFixed(0)} to ${many[key].toFixed(0)} ${unit}, ${(many[key] / few[key]).toFixed(1)} times`,
      target: `at most ${MANY / FEW} times`,
      met: many[key] / few[key] <= MANY / FEW,
    })
    return [
      {
        name: `second start with ${MANY} games, from the window's first load to the list, median of ${STARTS}`,
        value: `${many.list.toFixed(0)} ms`,
        target: 'within 1000 ms',
        met: many.list <= 1000,
      },
      {
        name: `a search of ${MANY} games, from the key to the list, slowest of ${STARTS * SEARCHES.length}`,
        value: `${many.slowest.toFixed(0)} ms (median ${many.search.toFixed(0)})`,
        target: 'within 100 ms',
        met: many.slowest <= 100,
      },
      growth('first start, until every file is read', 'indexing', 'ms'),
      growth('second start', 'list', 'ms'),
      growth('median search', 'search', 'ms'),
      growth("the main process's heap", 'heap', 'MB'),
    ]
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
