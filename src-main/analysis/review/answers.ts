import { Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { answersOf, sameQuestion, type Held } from '@shared/record/held'
import { say } from '@shared/text/text'
import { evidenceOf, followHands, playsOf } from './inference'
import { DecisionPoints } from './decisions'
import { cardsNamed } from '../search/traits'

const misfit = (round: number): Problem =>
  new Problem(
    'impossible-answer',
    say(
      `That cannot be so in round ${round}: it does not fit the cards played and the answers already given.`,
      `第 ${round} 回合不可能是這樣：和出過的牌、之前的回答對不起來。`,
    ),
  )

/**
 * The game with one more answer to "Did you hold this?", in place of any earlier one to the same question.
 * With `held` left out, it takes that answer back. It refuses an answer that no hand could fit.
 */
export function withAnswer(
  record: GameRecord,
  question: Pick<Held, 'round' | 'seat' | 'card'>,
  held?: boolean,
): GameRecord {
  const { round, seat, card } = question
  const others = answersOf(record).filter((answer) => !sameQuestion(question, answer))
  if (held === undefined) return { ...record, held: others }
  const all = [...others, { round, seat, card, held }]
  const plays = playsOf(new DecisionPoints(record).decisions, seat)
  const misfits = (answers: Held[]) => followHands(plays.map((play) => evidenceOf(play, answers))).misfits
  const isAsked = plays.some(({ state }) => state.round === round && cardsNamed(state.rules, card) !== 0)
  if (!isAsked || misfits(all) > misfits(others)) throw misfit(round)
  return { ...record, held: all }
}

/** The game with the cards that a seat had left at the end: it held each of them at its last play. */
export function withCardsLeft(record: GameRecord, seat: number, cards: readonly string[]): GameRecord {
  const round = playsOf(new DecisionPoints(record).decisions, seat).at(-1)?.state.round ?? 1
  return cards.reduce((game, card) => withAnswer(game, { round, seat, card }, true), record)
}
