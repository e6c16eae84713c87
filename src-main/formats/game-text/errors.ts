import type { CardSet } from '@shared/game/card-set'
import { Problem } from '@shared/text/problem'
import { linesOf } from './lines'
import { outlineOf, type Attempt } from './outline'

const MAX_ERRORS = 20

/**
 * The lines that cannot be read. The rules are not asked: after a broken one the table is unknown,
 * so only `parseGameText` reports those, one at a time.
 */
export function unreadableLines(text: string, cards?: CardSet): Problem[] {
  const found: Problem[] = []
  const attempt: Attempt = (step) => {
    if (found.length >= MAX_ERRORS) return
    try {
      step()
    } catch (error) {
      if (!(error instanceof Problem)) throw error
      // A play that seems to be missing is likely to be the line that could not be read.
      const isKnown = error.code === 'missing-play' && found.some(({ line = 0 }) => line > (error.line ?? 0))
      if (!isKnown && found.length < MAX_ERRORS) found.push(error)
    }
  }
  attempt(() => void outlineOf(linesOf(text), cards, attempt))
  return found
}
