import { MIN_PLAYERS } from '@shared/game/seats'
import { Random } from '../../engine'
import type { House } from '../position'
import { fitToBox } from '../fit-to-box'
import type { Quiz } from '../quiz'
import { dealRound, type Wanted } from './deal'
import { roundQuestions } from './round-questions'

/** One for each seat of the check's rounds, so that every special card comes up. */
const SURPRISES: Wanted[][] = [
  ...(['tiger', 'bat', 'snake', 'cub', 'warthog', 'vulture'] as const).flatMap((species) => [[species], [species]]),
  ['grazer', 'twin'],
  ['grazer', 'twin'],
]

/** A whole round to resolve. The check's first has two players, and each of the next has one more. */
export function checkQuiz(seed: number, round: number, house: House): Quiz {
  const surprises = new Random(seed).shuffle([...SURPRISES])
  for (let earlier = 0; earlier < round; earlier++) surprises.splice(0, MIN_PLAYERS + earlier)
  const random = new Random(seed, round)
  const position = dealRound(random, {
    seats: surprises.slice(0, MIN_PLAYERS + round),
    players: [MIN_PLAYERS],
    harvests: random.below(3),
  })
  return { position: fitToBox(position, house.cards), house, questions: roundQuestions }
}
