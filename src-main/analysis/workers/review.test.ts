import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { ROOT } from '@shared/record/record'
import { DECLINED, isGraded, reviewSchema } from '@shared/record/review'
import { appendMoves } from '@shared/record/tree'
import { faultWords } from '@shared/words/review'
import { Random } from '../../engine'
import { outcomeOf, walkLine } from '../../replay/timeline'
import { forAnyGame } from '../../engine/testing/games'
import { parseGameText } from '../../formats/game-text/parse'
import { readGame } from '../../storage/read-game'
import { FRIDAY } from '../../formats/testing/games'
import { keptReview, withReview } from '../review/kept-review'
import { playBatch } from '../bots/match'
import { randomGame } from '../bots/random-game'
import { inline } from '../testing/pools'
import { Pool } from './pool'
import { reviewGame } from './review'

const review = (record, samples = 16, pool = inline) => reviewGame(record, { seed: 1, samples }, { pool })
const withMoves = (record, change) =>
  appendMoves({ ...record, nodes: [], nextId: 1 }, ROOT, change(record.nodes.map(({ id, parent, ...move }) => move)))
const roundStart = (moves, round) => moves.flatMap(({ kind }, i) => (kind === 'refill' ? [i] : []))[round - 1]
const fromText = (text) => parseGameText(text).record

describe('a review', () => {
  it('covers every decision of any game, within its schema', async () => {
    const games = []
    forAnyGame((record) => void games.push(record), 4)
    for (const record of games) {
      const result = await review(record, 2)
      expect(reviewSchema.parse(result)).toEqual(result)
      const decided = record.nodes.filter(({ kind }) => kind !== 'refill' && kind !== 'draw')
      const graded = result.decisions.filter(({ grade }) => isGraded(grade))
      const kindOf = ({ kind, played }) => (played === DECLINED ? 'pass' : kind)
      expect(graded.map((it) => [it.node, kindOf(it)])).toEqual(decided.map(({ id, kind }) => [id, kind]))
      for (const decision of graded)
        expect(JSON.stringify(faultWords(decision, record.players))).not.toMatch(/undefined|NaN|\?/)
      const { winners } = outcomeOf(walkLine(record))
      expect(result.standings.at(-1).chances.flatMap((chance, seat) => (chance > 0 ? [seat] : []))).toEqual(winners)
      expect(result.seats.reduce((sum, { luck }) => sum + luck, 0)).toBeCloseTo(0, 2)
    }
  })

  it('is the same on any number of threads', async () => {
    const record = fromText(FRIDAY)
    expect(await review(record, 16, new Pool(2))).toEqual(await review(record))
  })

  it('grades an unfinished game just as it grades the start of the whole one', async () => {
    const record = randomGame(3, 2)
    const { decisions } = await review(withMoves(record, (moves) => moves.slice(0, roundStart(moves, 3) + 3)))
    expect(decisions.at(-1)).toMatchObject({ round: 3, kind: 'play' })
    expect(decisions).toEqual((await review(record)).decisions.slice(0, decisions.length))
  })

  it('changes none of a seat’s grades when only cards that it could not see change', async () => {
    const game = (down, hand) =>
      fromText(`Players: Red, Green\nRound 1\nPlants: grass 3, banana 2, nut 1
        Red: buffalo 7, ${down}; hand buffalo 7, ${down}, ${hand}
        Green: elephant 8, monkey 2; hand elephant 8, monkey 2, tiger 8, bat, cub, buffalo 3`)
    const plays = async (record) => (await review(record, 100)).decisions.slice(0, 2)
    const [red, green] = await plays(game('tiger 6', 'snake, vulture, bat, cub'))
    const [otherRed, otherGreen] = await plays(game('monkey 5', 'elephant 7, elephant 9, tiger 4, warthog'))
    expect(otherGreen).toEqual(green)
    expect(otherRed).not.toEqual(red)
  })

  it('rates a careful player above a careless one, and gives no credit for a forced move', async () => {
    const match = { bots: ['strong', 'random'], seed: 1, samples: 100 }
    const { seats, decisions } = await review(playBatch({ match, first: 0, games: 1, recorded: true }).records[0], 100)
    expect(seats[0].accuracy).toBeGreaterThan(0.9)
    expect(seats[1].accuracy).toBeLessThan(seats[0].accuracy - 0.1)
    expect(decisions.find(({ grade }) => grade === 'forced')).toMatchObject({ loss: 0, stake: 0, options: [] })
  })

  it('counts a fine hand beside a poor one as luck, whatever is done with it', async () => {
    const fine = ['bat', 'snake', 'cub', 'elephant 10', 'buffalo 7', 'tiger 8']
    const poor = ['bat', 'cub', 'elephant 7', 'elephant 8', 'elephant 9', 'elephant 10']
    const record = withMoves(randomGame(2, 1), () => [
      { kind: 'gap', round: 9, leader: 0, points: [20, 20] },
      { kind: 'refill', plants: ['grass 4', 'grass 4', 'banana 2', 'nut 1'] },
      { kind: 'draw', hands: [fine, poor] },
      { kind: 'play', seat: 0, up: 'bat', down: 'snake' },
    ])
    const [red] = (await review(record, 1000)).seats
    expect(red.luck).toBeGreaterThan(3 * red.luckError)
    expect(red.accuracy).toBeLessThan(0.5)
  })

  it('copes with a box in which every card is alike and scores nothing', async () => {
    const cards = JSON.parse(JSON.stringify(STAND_INS).replace(/\d+/g, '0'))
    const result = await review(randomGame(2, 1, { cards }))
    expect(reviewSchema.parse(result)).toEqual(result)
  })
})

describe('an untidy game', () => {
  it('with unknown hands is graded on likely hands, on targets and on food', async () => {
    const { decisions } = await review(fromText(FRIDAY), 100)
    const plays = decisions.filter(({ kind }) => kind === 'play')
    expect(plays.map(({ limit }) => limit)).toEqual(Array(4).fill('hand-unknown'))
    for (const { hand, played } of plays) {
      expect(hand.likely).toHaveLength(6)
      expect(
        hand.likely
          .filter(({ chance }) => chance === 1)
          .map(({ name }) => name)
          .sort(),
      ).toEqual([played.up, played.down].sort())
    }
    expect(decisions.find(({ round, kind }) => round === 2 && kind === 'plant')).toMatchObject({
      played: 'banana 2',
      best: 'banana 4',
    })
  })

  it('has no unknown hand in its last round', async () => {
    const { decisions } = await review(
      withMoves(randomGame(2, 1), (moves) => moves.filter(({ kind }) => kind !== 'draw')),
    )
    expect(decisions.filter(({ kind, limit }) => kind === 'play' && !limit).map(({ round }) => round)).toEqual([9, 9])
  })

  it.each([
    [undefined, ['scores-unknown'], 2],
    [[10, 12], [], 8],
  ])('is graded after a gap only if the scores are known: %j', async (points, limits, standings) => {
    const table = { kind: 'refill', plants: ['grass 2', 'banana 2', 'nut 1'] }
    const gapped = withMoves(randomGame(2, 1), (moves) => [
      ...moves.slice(0, roundStart(moves, 3)),
      { kind: 'gap', round: 5, leader: 0, points },
      ...moves
        .slice(roundStart(moves, 5))
        .flatMap((move) => (move.kind === 'refill' ? [table] : 'by' in move ? [] : [move])),
    ])
    const result = await review(gapped)
    const ungraded = result.decisions.filter(({ grade }) => grade === 'ungraded')
    expect([...new Set(ungraded.map(({ limit }) => limit))]).toEqual(limits)
    expect(ungraded.every(({ round }) => round >= 5)).toBe(true)
    expect(result.standings).toHaveLength(standings)
  })

  it('is not graded on a play that breaks the rules', async () => {
    const broken = withMoves(fromText(FRIDAY), (moves) =>
      moves.map((move) => (move.down === 'cub' ? { ...move, up: 'tiger 8' } : move)),
    )
    expect((await review(broken)).decisions[0]).toMatchObject({
      grade: 'ungraded',
      limit: 'against-the-rules',
      best: null,
    })
  })

  it('can be reviewed with its moves in any disorder', async () => {
    const random = new Random(1)
    for (let seed = 0; seed < 8; seed++) {
      const jumbled = withMoves(randomGame(2 + (seed % 4), seed), (moves) =>
        moves.flatMap(
          (move) =>
            [
              [],
              [move, random.pick(moves)],
              [move, { kind: 'gap', round: 1 + random.below(9), leader: 0, points: [1, 2] }],
            ][random.below(20)] ?? [move],
        ),
      )
      expect(reviewSchema.safeParse(await review(jumbled, 2)).error).toBeUndefined()
    }
  })
})

describe('a kept review', async () => {
  const record = fromText(FRIDAY)
  const result = await review(record)
  const kept = withReview(record, result)
  const changed = (game) => ({
    ...game,
    nodes: game.nodes.map((node) => (node.down === 'cub' ? { ...node, down: 'snake' } : node)),
  })

  it('outlives notes and branches, and leaves the notes alone', () => {
    expect(kept.notes).toBe(record.notes)
    expect(
      keptReview(appendMoves({ ...kept, notes: [], title: 'Other' }, ROOT, [{ kind: 'refill', plants: [] }])),
    ).toEqual(result)
  })

  it('belongs to its own line of play, even when it comes late', () => {
    expect(keptReview(changed(kept))).toBeUndefined()
    expect(withReview(changed(record), result).review).toBeUndefined()
  })

  it('is still read from a file of version 1', () => {
    const { record: sample } = readGame(
      readFileSync(join(import.meta.dirname, '../review/fixtures/review-version-1.jbrunch')),
    )
    expect(keptReview(sample)).toEqual(sample.review)
    expect(sample.review.decisions[0].played).toEqual({ up: 'buffalo 7', down: 'cub' })
  })

  it('is ignored when it is damaged', () => {
    expect(keptReview({ ...kept, review: { ...result, decisions: 'many' } })).toBeUndefined()
    expect(
      keptReview({ ...kept, review: { ...result, decisions: [{ ...result.decisions[0], seat: 4 }] } }),
    ).toBeUndefined()
  })
})
