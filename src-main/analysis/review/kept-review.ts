import { createHash } from 'node:crypto'
import { animalFaces, plantFaces } from '@shared/game/card-set'
import { knownOptions, optionsSchema, writtenOptions } from '@shared/game/options'
import { moveSchema } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import { reviewSchema, type Review } from '@shared/record/review'
import { lineThrough } from '@shared/record/tree'
import { accuracyOf } from './accuracy'

/** Later options go by name, and only where they differ, so that a review from before them still fits its game. */
function optionsDigested(options: GameRecord['options']): unknown[] {
  const { vultureBait, vultureScavenges, snakeAtPair, ...later } = writtenOptions(
    knownOptions(optionsSchema.parse(options)),
  )
  return [vultureBait, vultureScavenges, snakeAtPair, ...Object.entries(later)]
}

/** Changes with anything that a review depends on, and with nothing else: not with names, notes or branches. */
export function lineDigest(record: GameRecord): string {
  const { players, leader, options, cards } = record
  const rules = [players.length, leader, optionsDigested(options), animalFaces(cards), plantFaces(cards)]
  const moves = lineThrough(record).map((node) => [node.id, moveSchema.parse(node)])
  return createHash('sha256')
    .update(JSON.stringify([rules, moves]))
    .digest('hex')
    .slice(0, 16)
}

function fitsSeats({ decisions, seats, standings, questions = [] }: Review, players: number): boolean {
  const options = decisions.flatMap((decision) => decision.options)
  const choices = [...decisions.map(({ played }) => played), ...options.map(({ choice }) => choice)]
  const blamed = decisions.flatMap(({ idea }) => [idea?.by ?? { seat: 0 }, { seat: idea?.rival ?? 0 }])
  const seated = [...decisions, ...choices, ...options.flatMap(({ reasons }) => reasons), ...questions, ...blamed]
  return (
    seats.length === players &&
    standings.every(({ chances, future }) =>
      [chances, future?.gains ?? chances].every(({ length }) => length === players),
    ) &&
    seated.every((item) => typeof item === 'string' || !('seat' in item) || item.seat < players)
  )
}

/** The review kept with a game, unless it is damaged or the main line has changed since. */
export function keptReview(record: GameRecord): Review | undefined {
  const review = record.review === undefined ? undefined : reviewSchema.safeParse(record.review).data
  if (!review || review.line !== lineDigest(record) || !fitsSeats(review, record.players.length)) return undefined
  // Accuracy follows from the grades, and an older file may have reckoned it another way.
  const seats = review.seats.map((figures, seat, { length }) => ({
    ...figures,
    accuracy: accuracyOf(review.decisions, seat, length) ?? figures.accuracy,
  }))
  return { ...review, seats }
}

/** A review that comes late, for a line that has since changed, is not kept. */
export const withReview = (record: GameRecord, review: Review): GameRecord =>
  review.line === lineDigest(record) ? { ...record, review } : record
