import type { GameRecord } from '@shared/record/record'
import type { Recipe } from '@shared/words/samples'
import { randomGame } from '../analysis/bots/random-game'

export { sampleNamed, SAMPLES } from '@shared/words/samples'

export const playSample = ({ players, seed }: Recipe): GameRecord => randomGame(players, seed)
