import { expect, test } from 'vitest'
import { everySeat, sheetWithSeats, withSeats } from './seating'
import { unnamedPlayers } from '../game/seats'
import { sameNames } from './sheet'

const named = (...names) => unnamedPlayers(names.length).map((player, seat) => ({ ...player, name: names[seat] }))

test.each([[[2, 4]], [[3, 2, 4]], [[2, 5, 3, 4]], [[4]]])('going through %j seats loses nothing', (counts) => {
  const seats = ['bat', 'snake', 'cub', 'vulture'].map((up) => ({ up, down: 'buffalo 7', hand: [] }))
  const choices = [{ kind: 'plant', by: { seat: 3, side: 'down' }, plant: 'grass 2' }]
  const first = {
    details: { players: named('A', 'B', 'C', 'D'), leader: 3 },
    sheet: { plants: ['grass 3', 'grass 2'], seats, choices },
  }
  let { details, sheet } = first
  let earlier
  const sheets = []
  for (const count of counts) {
    earlier = everySeat(details, earlier)
    details = withSeats(details, count, earlier)
    sheets.unshift(sheet)
    sheet = sheetWithSeats(sheet, count, sheets)
    expect([details.players.length, sheet.seats.length, details.leader < count]).toEqual([count, count, true])
  }
  expect({ details, sheet }).toEqual(first)
})

test('a seat that comes back gives way to whoever took its colour', () => {
  const earlier = { players: named('A', 'B', 'C'), leader: 0 }
  const { players } = withSeats({ players: [{ colour: 'green' }, { colour: 'yellow' }], leader: 0 }, 3, earlier)
  expect(players[2]).toEqual({ colour: 'red', name: 'C' })
})

test.each([
  [['Amy', 'Bob', ' ＡＭＹ '], 2],
  [['Yellow', ' '], 1],
  [[undefined, '紅方'], 1],
  [['Amy', 'Amy C', '', ''], undefined],
])('among %j, the seat with a name already taken is %s', (names, seat) => {
  expect(sameNames(named(...names))?.seat).toBe(seat)
})
