import type { ResultOf } from '@shared/api'
import type { GivenAnswer } from '@shared/api/review'
import { answersOf } from '@shared/record/held'
import type { GameRecord } from '@shared/record/record'
import { isOutdated, type Review } from '@shared/record/review'
import { withAnswer, withCardsLeft } from '../../analysis/review/answers'
import { DecisionPoints } from '../../analysis/review/decisions'
import { playsOf } from '../../analysis/review/inference'
import { keptReview, withReview } from '../../analysis/review/kept-review'
import { regrade, seatsToRegrade } from '../../analysis/workers/review'
import { ALL_ANIMALS, boxOf, downOf, members, upOf } from '../../engine'
import { checkSeatExists } from '../../export/privacy'
import type { GameStore } from '../../storage/game-store'

/** The answers that name a seat and a card of this game, each with its card. */
export function givenAnswers(record: GameRecord): GivenAnswer[] {
  const { animals, animalNames } = boxOf(record.cards)
  return answersOf(record)
    .filter(({ seat, card }) => seat < record.players.length && animalNames.includes(card))
    .map(({ round, seat, card, held }) => ({ round, seat, card, held, face: animals[animalNames.indexOf(card)] }))
}

/** The seats whose grades have yet to follow their answers. An outdated review follows none: it waits to be redone. */
export const seatsBehind = (record: GameRecord, review: Review): number[] =>
  isOutdated(review) ? [] : seatsToRegrade(record, review)

/** Brings a game's review up to date with its answers, those that come meanwhile included. */
export async function followAnswers(gameStore: GameStore, id: string): Promise<void> {
  const record = await gameStore.read(id)
  const kept = keptReview(record)
  if (!kept || seatsBehind(record, kept).length === 0) return
  const review = await regrade(record, kept)
  // A whole new review may have come in meanwhile.
  await gameStore.attach(id, (latest) => (latest.review === record.review ? withReview(latest, review) : latest))
  await followAnswers(gameStore, id)
}

export function unplayedOf(record: GameRecord, seat: number): ResultOf<'review.unplayed'> {
  checkSeatExists(record, seat)
  const last = playsOf(new DecisionPoints(record).decisions, seat).at(-1)
  if (!last) return { round: 1, cards: [] }
  const { state, played } = last
  const { animals, animalNames } = state.rules
  const unplayed = members(ALL_ANIMALS & ~state.spent[seat] & ~(1 << upOf(played)) & ~(1 << downOf(played)))
  const faces = new Map(unplayed.map((card) => [animalNames[card], animals[card]]))
  return { round: state.round, cards: [...faces].map(([name, face]) => ({ name, face })) }
}

/** The game with these as the cards that a seat had left, in place of any that it named before. */
export function withOnlyCardsLeft(record: GameRecord, seat: number, cards: readonly string[]): GameRecord {
  const { round } = unplayedOf(record, seat)
  const earlier = answersOf(record).filter((it) => it.seat === seat && it.round === round && it.held)
  const forgotten = earlier.reduce((game, answer) => withAnswer(game, answer), record)
  return withCardsLeft(forgotten, seat, cards)
}
