import { expect, test } from 'vitest'
import { totalValue } from '@shared/game/cards'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { narrate } from '@shared/words/narration'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import { randomGame } from '../analysis/bots/random-game'
import { makeReplayFile, parseReplayFile } from '../formats/replay-file'
import { timelineOf } from '../replay/timeline'
import { forAnyGame } from './testing/games'

const momentsOf = (record) => timelineOf(record, 'all').moments
const HAN = /\p{Script=Han}/u

test('no card appears or vanishes', () =>
  forAnyGame((record) => {
    const gone = record.players.map(() => new Set())
    let discarded = 0
    for (const { step, frame } of momentsOf(record)) {
      if (step.lost) discarded++
      const food = frame.seats.flatMap((seat) => seat.food)
      const plants = [...frame.plants, ...food.filter((card) => 'kind' in card)]
      expect(new Set([...frame.plants, ...food].map((card) => card.key)).size).toBe(frame.plants.length + food.length)
      expect(plants.length + frame.plantDeck + discarded).toBe(51)
      frame.seats.forEach(({ hand, deck, up, down }, seat) => {
        for (const laid of [up, down]) if (laid) gone[seat].add(laid.card.key)
        expect(new Set([...gone[seat], ...hand.map((card) => card.key)]).size + deck).toBe(22)
      })
      expect(food.filter((card) => 'owner' in card && !gone[card.owner].has(card.key))).toEqual([])
    }
  }, 30))

test('scores equal food at every step', () =>
  forAnyGame((record) => {
    const seats = momentsOf(record).flatMap(({ frame }) => frame.seats)
    expect(seats.map((seat) => seat.points)).toEqual(seats.map((seat) => totalValue(seat.food)))
  }))

test('every game ends, by the decks or the plants, and the best seats win', () =>
  forAnyGame((record) => {
    const { moments, flags } = timelineOf(record, 'all')
    const [end, { step, frame }] = moments.slice(-2)
    expect(flags).toEqual([])
    expect(step.rules).toContain('end.winner')
    if (end.step.rules.includes('end.decks')) {
      expect([frame.round, ...frame.seats.map((seat) => seat.hand.length)]).toEqual([9, ...record.players.map(() => 4)])
    } else expect([end.step.rules[0], frame.plantDeck]).toEqual(['end.plants', 0])
    const ranks = frame.seats.map((seat) => seat.points * 100 + seat.food.length)
    expect(frame.winners).toEqual([...ranks.keys()].filter((seat) => ranks[seat] === Math.max(...ranks)))
  }, 200))

test('a refill stocks every kind and enough cards, not counting harvest cards', () =>
  forAnyGame((record) => {
    const needed = { 2: 3, 3: 5, 4: 6, 5: 7 }[record.players.length]
    const draws = momentsOf(record).filter(({ step }) => step.kind === 'draw')
    expect(draws.length).toBeGreaterThan(0)
    for (const { frame } of draws) {
      const counted = frame.plants.filter((plant) => plant.quality !== 'harvest')
      expect(counted.length).toBeGreaterThanOrEqual(needed)
      expect(new Set(counted.map((plant) => plant.kind)).size).toBe(3)
      expect(frame.seats.map((seat) => seat.hand.length)).toEqual(record.players.map(() => 6))
    }
  }))

test('seats play clockwise from the leader', () =>
  forAnyGame((record) => {
    const plays = momentsOf(record).filter(({ step }) => step.kind === 'play')
    const count = record.players.length
    expect(plays.map(({ step }) => step.actor.seat)).toEqual(plays.map(({ frame }, i) => (frame.leader + i) % count))
  }))

test('a saved game replays the same', () =>
  forAnyGame((record) => {
    expect(JSON.stringify(momentsOf(parseReplayFile(makeReplayFile(record))))).toBe(JSON.stringify(momentsOf(record)))
  }, 30))

test('every step cites one to four clauses, is told in both languages, and can hold a note', () =>
  forAnyGame((record) => {
    const moments = momentsOf(record)
    moments.forEach(({ step }, index) => {
      expect([1, 2, 3, 4]).toContain(new Set(step.rules).size)
      const words = narrate(step, record.players)
      expect(words.en).not.toMatch(HAN)
      expect(words['zh-TW']).toMatch(HAN)
      expect(words['zh-TW'] + words.en).not.toMatch(/undefined|NaN|\[object/)
      expect(indexOfAnchor(moments, anchorOf(moments, index))).toBe(index)
    })
  }, 30))

test('games cite every clause', () => {
  const games = Array.from({ length: 60 }, (_, seed) => randomGame(2 + (seed % 4), seed))
  const cited = new Set(games.flatMap((record) => momentsOf(record).flatMap(({ step }) => step.rules)))
  expect(CLAUSE_IDS.filter((clause) => !cited.has(clause))).toEqual([])
})
