import { isFault } from '@shared/record/review'
import { EASIEST, HARDEST, type Puzzle } from '@shared/settings/puzzles'
import { percent } from '@shared/words/review'
import { answerNamed, readPuzzle } from '../../src-main/analysis/puzzles/position'
import { PUZZLE_BUDGET } from '../../src-main/analysis/puzzles/puzzle'
import { gradeOf } from '../../src-main/analysis/review/grades'
import { estimate } from '../../src-main/analysis/search/statistics'
import type { Pool } from '../../src-main/analysis/workers/pool'
import { minePuzzles } from '../../src-main/analysis/workers/puzzles'
import { builtPool, shareWithInterval } from '../analysis'
import type { Figure } from '../figure'

const COUNT = 100
const DEEPER = { seed: 2, samples: 10 * PUZZLE_BUDGET.samples }
const TARGET = 0.95
const FEWEST_THEMES = 6
/** One of the players that set the difficulty, on other deals: it tries each option on a single one. */
const HASTY = { tries: 12, samples: 1 }

async function check(pool: Pool, { text, theme, difficulty, ...puzzle }: Puzzle) {
  const { view } = readPuzzle(text)
  const solutions = puzzle.solutions.map((choice) => answerNamed(view, choice))
  const rated = await pool.run('ratePuzzle', { text, ...DEEPER })
  const good = rated.filter((it) => !isFault(gradeOf(it, view.rules.players))).map(({ option }) => option)
  let hasty = 0
  for (let seed = 0; seed < HASTY.tries; seed++) {
    const [{ option }] = await pool.run('ratePuzzle', { text, seed, samples: HASTY.samples })
    if (solutions.includes(option)) hasty += 1 / HASTY.tries
  }
  return {
    theme,
    difficulty,
    hasty,
    holdsBest: solutions.includes(rated[0].option),
    holdsAllGood: good.every((option) => solutions.includes(option)),
    isTrap: !good.some((option) => option === answerNamed(view, puzzle.tempting)),
  }
}

export default async function puzzles(): Promise<Figure[]> {
  const pool = builtPool()
  const mined: Puzzle[] = []
  for await (const puzzle of minePuzzles({ seed: 1, count: COUNT }, { pool })) mined.push(puzzle)
  const checks = await Promise.all(mined.map((puzzle) => check(pool, puzzle)))

  function share(name: string, fact: 'holdsBest' | 'holdsAllGood' | 'isTrap'): Figure {
    const found = checks.filter((it) => it[fact]).length / COUNT
    return { name, value: shareWithInterval(found, COUNT), target: percent(TARGET), met: found >= TARGET }
  }
  const themes = new Set(checks.map(({ theme }) => theme)).size
  const steps = Array.from({ length: HARDEST - EASIEST + 1 }, (_, step) => {
    const own = checks.filter(({ difficulty }) => difficulty === EASIEST + step)
    const { mean, error } = estimate(own.length, (at) => own[at].hasty)
    return `${percent(mean)} ± ${percent(2 * error)} of ${own.length}`
  })
  return [
    share('on another seed and ten times the samples, the best option is among the solutions', 'holdsBest'),
    share('so is every option that is no fault', 'holdsAllGood'),
    share('the tempting choice is still a fault', 'isTrap'),
    { name: 'themes', value: String(themes), target: `${FEWEST_THEMES} or more`, met: themes >= FEWEST_THEMES },
    { name: 'solved by a search of one deal, from the easiest to the hardest', value: steps.join('; ') },
  ]
}
