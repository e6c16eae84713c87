import { isFault, sameChoice, type Decision } from '@shared/record/review'
import { percent } from '@shared/words/review'
import { nameChoice } from '../../src-main/analysis/search/choices'
import { Playouts, shareOfWin } from '../../src-main/analysis/search/playouts'
import { DecisionPoints, type DecisionPoint } from '../../src-main/analysis/review/decisions'
import { gradeDecision, REVIEW_BUDGET } from '../../src-main/analysis/workers/review'
import { estimate } from '../../src-main/analysis/search/statistics'
import { actorView } from '../../src-main/analysis/search/view'
import { Random } from '../../src-main/engine'
import { builtPool, recordedGame, shareWithInterval } from '../analysis'
import type { Figure } from '../figure'

const GAMES = 40
const MISTAKES = 100
const DECISIONS = 200
const WHOLE_GAMES = 300
const RECHECK = { seed: REVIEW_BUDGET.seed + 1, samples: 10 * REVIEW_BUDGET.samples }

interface Case {
  position: DecisionPoint
  normal: Decision
  longer?: Decision
}

const isMistake = (decision?: Decision) => decision?.grade === 'mistake' || decision?.grade === 'blunder'

/** The loss with no forecast and no worth of cards: both answers are played to the end on every deal. */
function plainLoss({ position: { state, options, played }, normal }: Case): number {
  const best = options.find((option) => sameChoice(nameChoice(state, option).choice, normal.best))
  const playouts = new Playouts(actorView(state), RECHECK.seed)
  return estimate(WHOLE_GAMES, () => {
    const dealt = playouts.nextDeal()
    const share = (option?: number) => shareOfWin(playouts.playGame(playouts.playRound(dealt, option)), normal.seat)
    return share(best) - share(played)
  }).mean
}

function shareOf(name: string, cases: Case[], passes: (it: Case) => boolean, target: number): Figure {
  const share = cases.filter(passes).length / cases.length
  return { name, value: shareWithInterval(share, cases.length), target: percent(target), met: share >= target }
}

export default async function honesty(): Promise<Figure[]> {
  const pool = builtPool()
  const positions: DecisionPoint[] = []
  for (let game = 0; game < GAMES; game++) {
    const { decisions } = new DecisionPoints(
      await recordedGame(pool, ['greedy', 'random', 'greedy', 'random'], 3, game),
    )
    positions.push(...decisions.filter(({ options }) => options.length > 1))
  }
  new Random(1).shuffle(positions)

  const cases: Case[] = []
  const found = () => cases.filter(({ normal }) => isMistake(normal))
  while (found().length < MISTAKES && positions.length > 0) {
    const grade = async (position: DecisionPoint) => ({
      position,
      normal: await gradeDecision(position, REVIEW_BUDGET, { pool }),
    })
    cases.push(...(await Promise.all(positions.splice(0, DECISIONS).map(grade))))
  }
  const mistakes = found().slice(0, MISTAKES)
  const drawn = cases.slice(0, DECISIONS)
  await Promise.all(
    [...new Set([...mistakes, ...drawn])].map(
      async (it) => (it.longer = await gradeDecision(it.position, RECHECK, { pool })),
    ),
  )

  const plain = estimate(mistakes.length, (i) => plainLoss(mistakes[i]))
  const claimed = estimate(mistakes.length, (i) => mistakes[i].normal.loss)
  const real = drawn.filter(({ longer }) => isMistake(longer))
  return [
    shareOf(
      'mistakes that stay at least an inaccuracy',
      mistakes,
      ({ longer }) => isFault(longer?.grade ?? 'fine'),
      0.95,
    ),
    shareOf(`mistakes found, of those in ${DECISIONS} decisions`, real, ({ normal }) => isMistake(normal), 0.8),
    {
      name: 'mean loss of those mistakes, when both answers are played to the end',
      value: `${percent(plain.mean, 1)} ± ${percent(2 * plain.error, 1)}, where the review said ${percent(claimed.mean, 1)}`,
    },
  ]
}
