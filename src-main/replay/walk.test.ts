import { expect, test } from 'vitest'
import { newRecord, ROOT } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { appendMoves } from '@shared/record/tree'
import { Random } from '../engine'
import { forAnyGame } from '../engine/testing/games'
import { outcomeOf, timelineOf, walkLine } from './timeline'

const gameOf = (...moves) => appendMoves(newRecord({ players: unnamedPlayers(2) }), ROOT, moves)
const refill = (...plants) => ({ kind: 'refill', plants })
const play = (seat, up, down) => ({ kind: 'play', seat, up, down })
const firstRound = [
  refill('grass 3', 'banana 2', 'nut 1'),
  play(0, 'buffalo 5', 'elephant 7'),
  play(1, 'tiger 6', 'monkey 2'),
]

test('a round needs neither hands nor forced choices', () => {
  const walk = walkLine(gameOf(...firstRound))
  expect(walk.flags).toEqual([])
  expect(outcomeOf(walk)).toEqual({ rounds: 1, finished: false, points: [1, 5], winners: [] })
})

test('a misplayed round goes on from what the table did, and names the broken clause', () => {
  const record = gameOf(...firstRound, { kind: 'misplay', food: [['nut 1', 'grass 3'], ['banana 2']], leader: 1 })
  const { moments, flags } = timelineOf(record, 'all')
  expect(flags).toEqual([])
  expect(moments.find(({ step }) => step.kind === 'misplay').step.rules).toContain('tiger.hunt')
  expect(walkLine(record).state).toMatchObject({ points: [4, 2], leader: 1, round: 2 })
})

test('a gap is shown, and scores are partial until they are remembered', () => {
  const moves = [{ kind: 'gap', round: 5, leader: 0 }, ...firstRound, { kind: 'result', points: [30, 28] }]
  const { moments, flags } = timelineOf(gameOf(...moves), 'all')
  expect(flags).toEqual([])
  expect(moments.find(({ step }) => step.kind === 'gap').step).toMatchObject({ from: 1, to: 4 })
  expect(moments.find(({ step }) => step.kind === 'hunt').frame).toMatchObject({ round: 5, partialScores: true })
  expect(moments.at(-1).frame.winners).toEqual([0])
})

test('a card played twice is flagged in its round, and the round still resolves', () => {
  const again = [refill('banana 3', 'nut 2'), play(0, 'buffalo 5', 'elephant 8'), play(1, 'tiger 4', 'monkey 3')]
  const walk = walkLine(gameOf(...firstRound, ...again))
  expect(walk.flags).toMatchObject([{ round: 2, severity: 'error', code: 'already-played' }])
  expect(walk.roundsPlayed).toBe(2)
})

test('a record with moves lost or out of order still plays, and is flagged', () =>
  forAnyGame((record) => {
    const random = new Random(record.nodes.length)
    const moves = record.nodes.filter(() => random.below(8) > 0).map(({ id, parent, ...move }) => move)
    moves.push(...random.shuffle(moves.splice(-12)), play(0, 'tiger 5', 'cub'))
    const { flags } = timelineOf(appendMoves({ ...record, nodes: [] }, ROOT, moves), 'all')
    expect(flags.length).toBeGreaterThan(0)
  }))
