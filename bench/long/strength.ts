import type { BotName } from '@shared/game/bots'
import type { GameRecord } from '@shared/record/record'
import { percent } from '@shared/words/review'
import { DecisionPoints } from '../../src-main/analysis/review/decisions'
import { MATCH_SAMPLES, simulate } from '../../src-main/analysis/workers/simulate'
import { sum } from '../../src-main/analysis/search/statistics'
import { seatToAct } from '../../src-main/engine'
import { builtPool, shareWithInterval } from '../analysis'
import type { Figure } from '../figure'

const ABOUT = 0.03

/** The first seat's decisions in a game, without those that had one answer. */
const decisionsIn = (record: GameRecord): number =>
  new DecisionPoints(record).decisions.filter(({ state, options }) => seatToAct(state) === 0 && options.length > 1)
    .length

export default async function strength(): Promise<Figure[]> {
  const pool = builtPool()
  async function oneAgainstThree(bot: BotName, rival: BotName, games: number) {
    const records: GameRecord[] = []
    const before = process.cpuUsage()
    const match = { bots: [bot, rival, rival, rival], seed: 1, samples: MATCH_SAMPLES }
    const { seats } = await simulate(match, games, { pool, onGame: (record) => records.push(record) })
    const ms = process.cpuUsage(before).user / 1000
    const [{ winShare }] = seats
    const figure = { name: `${bot} against three ${rival}`, value: `wins ${shareWithInterval(winShare, games)}` }
    return { winShare, ms, records, figure }
  }
  const greedy = await oneAgainstThree('greedy', 'random', 1000)
  const easy = await oneAgainstThree('strong', 'random', 200)
  const hard = await oneAgainstThree('strong', 'greedy', 2000)
  const decisions = sum(easy.records.map(decisionsIn))
  return [
    { ...greedy.figure, target: `80% ± ${percent(ABOUT)}`, met: Math.abs(greedy.winShare - 0.8) <= ABOUT },
    { ...easy.figure, target: '88%', met: easy.winShare >= 0.88 },
    { ...hard.figure, target: '43%', met: hard.winShare >= 0.43 },
    {
      name: `processor time of strong at ${MATCH_SAMPLES} samples`,
      value: `${(easy.ms / decisions).toFixed(0)} ms a decision, at ${(decisions / easy.records.length).toFixed(1)} decisions a game`,
      target: 'about 30 ms',
    },
  ]
}
