import type { PuzzleScore } from '@shared/api/puzzles'
import { say, type Text } from '@shared/text/text'

export const scoreWords = ({ level, solved, tried }: PuzzleScore): Text =>
  say(
    `Level ${level.toFixed(1)} · ${solved} of ${tried} solved`,
    `等級 ${level.toFixed(1)} · ${tried} 題對 ${solved} 題`,
  )
