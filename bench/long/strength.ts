import type { BotName } from '@shared/bots'
import { percent } from '@shared/review/words'
import { MATCH_SAMPLES, simulate } from '../../src-main/analysis/simulate'
import { builtPool, shareWithInterval } from '../analysis'
import type { Figure } from '../figure'

const GAMES = 1000
const ABOUT = 0.03

export default async function strength(): Promise<Figure[]> {
  const pool = builtPool()
  async function oneAgainstThree(bot: BotName, rival: BotName) {
    const before = process.cpuUsage()
    const match = { bots: [bot, rival, rival, rival], seed: 1, samples: MATCH_SAMPLES }
    const { seats, meanRounds } = await simulate(match, GAMES, { pool })
    const [{ winShare }] = seats
    const msARound = process.cpuUsage(before).user / 1000 / GAMES / meanRounds
    const figure = { name: `${bot} against three ${rival}`, value: `wins ${shareWithInterval(winShare, GAMES)}` }
    return { winShare, msARound, figure }
  }
  const greedy = await oneAgainstThree('greedy', 'random')
  const easy = await oneAgainstThree('strong', 'random')
  const hard = await oneAgainstThree('strong', 'greedy')
  return [
    { ...greedy.figure, target: `80% ± ${percent(ABOUT)}`, met: Math.abs(greedy.winShare - 0.8) <= ABOUT },
    { ...easy.figure, target: '88%', met: easy.winShare >= 0.88 },
    { ...hard.figure, target: '35%', met: hard.winShare >= 0.35 },
    {
      name: `processor time of strong at ${MATCH_SAMPLES} samples`,
      value: `${easy.msARound.toFixed(0)} ms a round, for a play and the choices that follow it`,
    },
  ]
}
