import { expect, test } from 'vitest'
import { timelineOf } from '../replay/timeline'
import { forAnyGame } from './testing/games'

const asSeen = (record, viewer) => JSON.stringify(timelineOf(record, viewer))

test('a view is the same whatever the other hands hold', () =>
  forAnyGame((record) => {
    const forgetOthers = (node) =>
      node.kind === 'draw' ? { ...node, hands: node.hands.map((hand, seat) => (seat === 0 ? hand : [])) } : node
    const twin = { ...record, nodes: record.nodes.map(forgetOthers) }
    expect(asSeen(twin, 0)).toBe(asSeen(record, 0))
    expect(asSeen(twin, 'public')).toBe(asSeen(record, 'public'))
    expect(asSeen(twin, 'all')).not.toBe(asSeen(record, 'all'))
  }, 30))

test('a view is the same whatever another seat laid face down', () =>
  forAnyGame((record) => {
    const at = record.nodes.findIndex((node) => node.kind === 'play')
    const play = record.nodes[at]
    const hand = record.nodes[at - 1].hands[play.seat]
    const other = hand.find(
      (card) => ![play.up, play.down, 'cub'].includes(card) && /^(elephant|buffalo|monkey)/.test(card),
    )
    const cutWith = (down) => ({ ...record, nodes: [...record.nodes.slice(0, at), { ...play, down }] })
    const twin = cutWith(other ?? play.down)
    const viewer = (play.seat + 1) % record.players.length
    expect(asSeen(twin, viewer)).toBe(asSeen(cutWith(play.down), viewer))
    expect(asSeen(twin, play.seat) === asSeen(cutWith(play.down), play.seat)).toBe(other === undefined)
  }))

test('a seat sees its own hand, and only backs for the rest', () =>
  forAnyGame((record) => {
    const hands = timelineOf(record, 1).moments.flatMap(({ frame }) => frame.seats.flatMap((seat) => seat.hand))
    expect(hands.filter((card) => (card.owner === 1) === Boolean(card.hidden))).toEqual([])
    expect(new Set(hands.filter((card) => card.hidden).flatMap(Object.keys))).toEqual(
      new Set(['key', 'owner', 'hidden']),
    )
  }, 20))
