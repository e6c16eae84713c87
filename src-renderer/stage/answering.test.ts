import { expect, it, vi } from 'vitest'
import { shallowRef } from 'vue'
import { useAnswering } from './answering'

vi.mock('../base/drafts', () => {
  const drafts = {}
  return { useDraft: (key) => (drafts[key] ??= shallowRef()) }
})

const hand = ['a', 'b', 'c'].map((key) => ({ key }))
const frame = { seats: [{ hand }] }
const question = {
  kind: 'play',
  seat: 0,
  hand,
  answers: ['ab', 'ba', 'ac'].map((move) => ({ move, keys: [...move] })),
  refusals: {},
  otherwise: { id: 'forbidden' },
}
const place = (side) => ({ seat: 0, place: { seat: 0, side } })

function asking(asked, extras?) {
  const sent = []
  const answering = useAnswering(
    () => asked,
    (answer) => sent.push(answer),
    extras,
  )
  const onTable = () => ['up', 'down'].map((side) => answering.frame.value.seats[0][side]?.card.key)
  return { ...answering, sent, onTable }
}

it('in a game, refuses a forbidden play at once, and sends a legal one only when it is confirmed', async () => {
  const { pick, drop, confirm, refused, onTable, sent } = asking({ question, frame })
  pick('b')
  pick('c')
  expect([refused.value, onTable()]).toEqual([{ id: 'forbidden', keys: ['c'] }, ['b', undefined]])
  pick('a')
  drop('a', place('up'))
  expect([refused.value, onTable(), sent]).toEqual([undefined, ['a', 'b'], []])
  drop('c', place('down'))
  await confirm()
  expect(sent).toEqual(['ac'])
})

it('finds the cards that were set out at the same place of a game', () => {
  asking({ question, frame }, { keptAs: () => 'here' }).drop('c', place('down'))
  expect(asking({ question, frame }, { keptAs: () => 'here' }).onTable()).toEqual([undefined, 'c'])
  expect(asking({ question, frame }, { keptAs: () => 'there' }).onTable()).toEqual([undefined, undefined])
})

it('in an exercise, lets two cards go face up, to be judged', () => {
  const { pick, lay, drop, held, onTable, sent } = asking({
    frame,
    input: { kind: 'play', keys: ['a', 'b'], sides: true },
  })
  pick('a')
  lay(held.value, 'up')
  drop('b', place('up'))
  expect([onTable(), sent]).toEqual([['a', 'b'], [['up a', 'up b']]])
})

it('numbers a queue as it is picked, and takes either card of a pair', () => {
  const { pick, marks, sent } = asking({ frame, input: { kind: 'order', keys: ['a', 'b'], partners: { c: 'b' } } })
  pick('c')
  expect([marks.value.badges, sent]).toEqual([{ b: { tone: 'selected', label: '1' } }, []])
  pick('a')
  expect(sent).toEqual([['b', 'a']])
})
