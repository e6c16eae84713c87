import { hasPenalties } from '../game/card-set'
import { hasLaterOptions } from '../game/options'
import { UNKNOWN } from '../game/position'
import type { GameRecord } from './record'

// What a reader of format version 1 knows. It keeps any other field without heeding it, and refuses any other move.

const FIRST_MOVES = 'refill draw play bat plant warthog scavenge gap misplay result'.split(' ')

const isNegative = (points: number): boolean => points < 0

/** The format version of a game's file: 2 only if a reader of version 1 would misread or refuse it. */
export function versionNeeded(record: GameRecord): 1 | 2 {
  const isLater =
    hasLaterOptions(record.options) ||
    hasPenalties(record.cards) ||
    record.nodes.some(
      (node) =>
        !FIRST_MOVES.includes(node.kind) ||
        (node.kind === 'play' && [node.up, node.down].includes(UNKNOWN)) ||
        // Earlier food can change who wins a tie. Spent cards change no step, so they need no later version.
        (node.kind === 'gap' && node.food?.some((pile) => pile.length > 0)) ||
        ((node.kind === 'gap' || node.kind === 'result') && node.points?.some(isNegative)),
    )
  return isLater ? 2 : 1
}
