import { cardWords } from './names'
import { percent } from './review'
import type { Face } from '../game/cards'
import type { Held } from '../record/held'
import { isFault, isGraded, type Decision } from '../record/review'
import { en, listOf, say, verbatim, zh, type Text } from '../text/text'

// What tells a guess from a fact in a review.

/** In place of a grade that hangs on an uncertain card. */
export const UNSURE = say('Not sure', '不確定')

export const ASKING = say('Did you hold this?', '當時有這張牌嗎？')

/** Whether the card of that name is in the decision's hand by inference alone. */
export const isGuess = ({ hand }: Pick<Decision, 'hand'>, name: string): boolean =>
  hand?.likely.some((card) => card.name === name) === true &&
  hand.likely.every((card) => card.name !== name || card.chance < 1)

/** How far a grade can be trusted. Sampling never makes one certain. */
export function sureWords({ sure, grade, hand }: Decision): Text | undefined {
  if (sure === undefined || !isGraded(grade) || hand?.hangs) return undefined
  const share = percent(Math.min(sure, 0.99))
  return isFault(grade)
    ? say(`${share} sure that this was costly.`, `有 ${share} 的把握是失誤。`)
    : say(`${share} sure that this was sound.`, `有 ${share} 的把握不是失誤。`)
}

/** One sentence, if any of a seat's grades hangs on an uncertain card. */
export function hangingWords(decisions: readonly Decision[], seat: number): Text[] {
  const hanging = decisions.filter((decision) => decision.seat === seat && decision.hand?.hangs)
  const numbers = hanging.map(({ round }) => String(round))
  const rounds = numbers.length > 1 ? 'rounds' : 'round'
  const words = say(
    en`Not sure of ${rounds} ${listOf(numbers.map(verbatim))}: that hangs on a card that may not have been in hand.`,
    `第 ${numbers.join('、')} 回合不確定：要看某張牌當時在不在手上。`,
  )
  return hanging.length > 0 ? [words] : []
}

export function answerWords({ round, held }: Pick<Held, 'round' | 'held'>, face: Face): Text {
  const card = cardWords(face)
  return held
    ? say(en`Held ${card} in round ${round}`, zh`第 ${round} 回合有${card}`)
    : say(en`No ${card} in round ${round}`, zh`第 ${round} 回合沒有${card}`)
}
