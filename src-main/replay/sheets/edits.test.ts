import { describe, expect, test } from 'vitest'
import { moveSchema } from '@shared/game/moves'
import { newRecord } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { isWhole } from '@shared/record/sheet'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import { appendMoves, lineThrough } from '@shared/record/tree'
import { randomGame } from '../../analysis/bots/random-game'
import { Random } from '../../engine'
import { outcomeOf, timelineOf, walkLine } from '../timeline'
import { makeReplayFile, parseReplayFile } from '../../formats/replay-file'
import { addRound, rememberResult, removeRound, withDetails, writeRound } from './edits'
import { readSheet } from './reading'
import { layOut } from './resolve'
import { mainLineOf, sheetOf, surveyOf } from './rounds'
import { sheet } from './testing/sheets'

const sheetsOf = (record) => mainLineOf(record).rounds.map((nodes) => sheetOf(nodes, record.players.length))
const written = (sheets, players = 2) =>
  sheets.reduce((record, one, at) => writeRound(record, at, one), newRecord({ players: unnamedPlayers(players) }))
const read = (record, at, one) =>
  readSheet(record, layOut(record, mainLineOf(record).rounds.slice(0, at).flat(), one), one).reading
const flagsOf = (record) => surveyOf(record).rounds.map(({ flags }) => flags.map(({ code }) => code))

const FIRST = sheet('grass 3, grass 2, banana 2, nut 1', ['buffalo 7, monkey 2', 'elephant 8, tiger 4'])
const SECOND = sheet('banana 4, nut 2', ['elephant 7, snake', 'buffalo 2, elephant 9'])
const TWO_ROUNDS = written([FIRST, SECOND])

describe('writing rounds', () => {
  test.each([2, 3, 4, 5])('a whole game of %i comes out move for move', (players) => {
    for (let seed = 0; seed < 3; seed++) {
      const game = randomGame(players, seed)
      expect(written(sheetsOf(game), players).nodes).toEqual(game.nodes)
      sheetsOf(game).forEach((one, at) => expect(writeRound(game, at, one)).toBe(game))
    }
  })

  test('a play is stored once it has both cards', () => {
    const record = written([sheet('grass 3', ['buffalo 7, cub', 'tiger 4'])])
    expect(record.nodes.map(({ kind }) => kind)).toEqual(['refill', 'play'])
  })

  test('a card that the set lacks, and seats that the game lacks, are refused', () => {
    expect(() => written([sheet('grass 9', ['', ''])])).toThrow('"grass 9" is not in the card set')
    expect(() => written([sheet('', ['buffalo 1', ''])])).toThrow('"buffalo 1" is not in the card set')
    expect(() => written([sheet('', ['', '', ''])])).toThrow('seats')
    expect(() => writeRound(TWO_ROUNDS, 5, FIRST)).toThrow('no such round')
  })

  test('running out of plants ends the game', () => {
    const record = written([FIRST, sheet('', ['', ''], { exhausted: true })])
    expect(surveyOf(record)).toMatchObject({ playedOut: true, winners: [0], rounds: [{}, { round: 2 }] })
  })
})

describe('what is offered', () => {
  test('only cards that are still possible', () => {
    const reading = read(TWO_ROUNDS, 1, sheet('nut 3, nut 3', ['cub', '']))
    expect(reading).toMatchObject({ round: 2, leader: 1, leftover: ['grass 2', 'banana 2'], stocked: true })
    expect(reading.deck).not.toContain('nut 3')
    expect(reading.seats[0].down.filter((name) => !/^(elephant|buffalo|monkey)/.test(name))).toEqual([])
    expect(reading.seats[0].down).not.toContain('buffalo 7')
    expect(reading.seats[1].up).toContain('buffalo 7')
  })

  test('a known hand limits the play, and what is left of it is kept', () => {
    const hand = ['buffalo 7', 'monkey 2', 'bat', 'snake', 'tiger 8', 'elephant 7']
    const first = { ...FIRST, seats: [{ ...FIRST.seats[0], hand }, FIRST.seats[1]] }
    const reading = read(TWO_ROUNDS, 0, first)
    expect(reading.seats[0].up.sort()).toEqual(hand.filter((name) => name !== 'monkey 2').sort())
    expect(reading.seats[0].hand).toEqual([])
    expect(read(written([first]), 1, SECOND).seats[0].kept).toEqual(['elephant 7', 'tiger 8', 'bat', 'snake'])
  })

  test.each([
    ['grass 3, grass 2', 'buffalo 7', 1],
    ['grass 3, grass 3', 'buffalo 7', 0],
    ['grass 3, grass 5 harvest', 'buffalo 7', 0],
    ['grass 3, grass 2', 'warthog 1', 0],
    ['grass 3, grass 2', 'buffalo 7, cub', 0],
    ['grass 4, grass 3, grass 2', 'warthog 1', 2],
  ])('only real choices: %s for %s asks %i', (plants, play, asked) => {
    expect(read(TWO_ROUNDS, 0, sheet(plants, [play, ''])).choices).toHaveLength(asked)
  })
})

describe('a correction', () => {
  const fix = (record, plays) => writeRound(record, 0, { ...FIRST, seats: sheet('', plays).seats })

  test('flags a later round that no longer fits, and keeps it', () => {
    const record = fix(TWO_ROUNDS, ['buffalo 7, monkey 2', 'elephant 9, tiger 4'])
    expect(flagsOf(record)).toEqual([[], ['already-played']])
    expect(record.nodes.map(({ id }) => id)).toEqual(TWO_ROUNDS.nodes.map(({ id }) => id))
    expect(fix(record, ['buffalo 7, monkey 2', 'elephant 8, tiger 4'])).toEqual(TWO_ROUNDS)
  })

  test('that changes the next leader lays that round from the new one, and its notes follow their steps', () => {
    const { moments } = timelineOf(TWO_ROUNDS, 'all')
    const at = anchorOf(
      moments,
      moments.findIndex(({ step }) => step.kind === 'snake'),
    )
    const noted = { ...TWO_ROUNDS, notes: [{ scope: 'step', at, text: 'Ouch' }] }
    expect(surveyOf(noted).rounds[1].leader).toBe(1)
    const swapped = fix(noted, ['elephant 10, buffalo 3', 'buffalo 7, tiger 4'])
    expect(surveyOf(swapped).rounds[1].leader).toBe(0)
    expect(flagsOf(swapped)).toEqual([[], []])
    const after = timelineOf(swapped, 'all').moments
    expect(after[indexOfAnchor(after, swapped.notes[0].at)].step.kind).toBe('snake')
  })

  test('keeps branches, and fields that it does not know', () => {
    const branched = appendMoves(TWO_ROUNDS, 2, [{ kind: 'play', seat: 1, up: 'bat', down: 'snake' }])
    const start = { ...branched, nodes: branched.nodes.map((node) => ({ ...node, theirs: node.id })) }
    const record = fix(start, ['buffalo 6, monkey 2', 'elephant 8, tiger 4'])
    expect(record.nodes.at(-1)).toEqual(start.nodes.at(-1))
    expect(record.nodes[1]).toMatchObject({ id: 2, up: 'buffalo 6', theirs: 2 })
  })

  test('never turns a what-if into the real game', () => {
    const [refill] = mainLineOf(TWO_ROUNDS).rounds[1]
    const branched = appendMoves(TWO_ROUNDS, refill.id, [{ kind: 'play', seat: 1, up: 'bat', down: 'snake' }])
    expect(() => removeRound(branched, 1)).toThrow('what-if branch')
  })
})

describe('an untidy game', () => {
  const gap = { kind: 'gap', round: 7, leader: 1 }

  test('can be one round and the final scores', () => {
    const record = rememberResult(writeRound(addRound(written([]), 7, gap), 0, { ...FIRST, gap }), [20, 31])
    expect(outcomeOf(walkLine(record))).toEqual({ rounds: 1, finished: true, points: [20, 31], winners: [1] })
    expect(surveyOf(record).rounds).toEqual([expect.not.objectContaining({ points: expect.anything() })])

    const earlier = addRound(record, 3, { ...gap, round: 3 })
    expect(surveyOf(earlier).rounds.map(({ round }) => round)).toEqual([3, 7])
    expect(() => addRound(earlier, 7, gap)).toThrow('Round 7 is already entered')
    expect(() => writeRound(earlier, 1, { ...FIRST, gap: { ...gap, round: 2 } })).toThrow('comes after round 3')
    expect(outcomeOf(walkLine(rememberResult(record))).finished).toBe(false)
  })

  test('a forgotten round leaves a gap, and the next keeps its table', () => {
    const record = removeRound(TWO_ROUNDS, 0)
    expect(surveyOf(record).rounds).toMatchObject([{ round: 2, leader: 1, flags: [] }])
    expect(sheetsOf(record)[0].plants).toEqual(['grass 2', 'banana 2', 'banana 4', 'nut 2'])
  })

  test('goes on from what the table really did', () => {
    const misplay = { kind: 'misplay', food: [['grass 3', 'banana 2'], ['nut 1']], leader: 0 }
    const record = written([{ ...FIRST, misplay }])
    expect(read(record, 0, { ...FIRST, misplay })).toMatchObject({
      result: { points: [3, 2], nextLeader: 1 },
      misplay: { result: { points: [5, 1], nextLeader: 0 }, step: { rules: ['tiger.hunt'] } },
    })
    expect(read(record, 1, SECOND)).toMatchObject({ leader: 0, leftover: ['grass 2'] })
  })
})

test('another first leader reorders the first round', () => {
  const record = withDetails(TWO_ROUNDS, { players: unnamedPlayers(2), leader: 1, date: '115/12/25', title: ' ' })
  expect(record.date).toBe('2026-12-25')
  expect(record.nodes.slice(1, 3)).toMatchObject([{ seat: 1 }, { seat: 0 }])
  expect(record).not.toHaveProperty('title')
  expect(flagsOf(record)).toEqual([[], []])
})

test('random corrections keep every other round and every note, in a file that loads', () => {
  const others = (record, at) =>
    mainLineOf(record).rounds.flatMap((nodes, i) =>
      i === at ? [] : nodes.map((node) => JSON.stringify([node.id, moveSchema.parse(node)])).sort(),
    )
  for (let seed = 0; seed < 4; seed++) {
    const random = new Random(seed)
    let record = randomGame(2 + (seed % 4), seed)
    const { moments } = timelineOf(record, 'all')
    const notes = [...moments.keys()].filter((i) => i % 9 === 0)
    record = { ...record, notes: notes.map((i) => ({ scope: 'step', at: anchorOf(moments, i), text: String(i) })) }

    for (let edit = 0; edit < 6; edit++) {
      const sheets = sheetsOf(record)
      const at = random.pick([...sheets.keys()].filter((i) => isWhole(sheets[i])))
      const seat = random.pick([...record.players.keys()])
      const one = { ...sheets[at], seats: sheets[at].seats.map((cards) => ({ ...cards, hand: [] })) }
      one.seats[seat].up = random.pick(read(record, at, one).seats[seat].up)
      const next = writeRound(record, at, one)

      expect(others(next, at)).toEqual(others(record, at))
      const after = timelineOf(next, 'all', lineThrough(next)).moments
      expect(next.notes.filter((note) => indexOfAnchor(after, note.at) >= 0)).toHaveLength(notes.length)
      expect(parseReplayFile(makeReplayFile(next))).toEqual(next)
      record = next
    }
  }
})
