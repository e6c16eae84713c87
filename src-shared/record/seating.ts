import { COLOURS, type Player } from '../game/seats'
import { blankSheet, type Details, type Sheet } from './sheet'

/** The same details for another number of seats. `earlier` is the table before it shrank, whose people come back. */
export function withSeats(details: Details, count: number, earlier?: Details): Details {
  const players: Player[] = details.players.slice(0, count)
  while (players.length < count) {
    const back = earlier?.players[players.length]
    const free = COLOURS.filter((colour) => !players.some((player) => player.colour === colour))
    players.push({ ...back, colour: back && free.includes(back.colour) ? back.colour : free[0] })
  }
  const wasUnseated = earlier && details.leader === 0 && earlier.leader >= details.players.length
  const leader = wasUnseated ? earlier.leader : details.leader
  return { ...details, players, leader: leader < count ? leader : 0 }
}

/** What to remember before the number of seats changes: these details, with every seat that they have had. */
export const everySeat = (details: Details, earlier?: Details): Details =>
  withSeats(details, Math.max(details.players.length, earlier?.players.length ?? 0), earlier)

/** The same sheet for another number of seats. `earlier` has it as it was at other numbers, the latest first. */
export function sheetWithSeats(sheet: Sheet, count: number, earlier: readonly Sheet[]): Sheet {
  const all = [sheet, ...earlier]
  const seats = blankSheet(count).seats.map((blank, at) => all.find(({ seats }) => seats[at])?.seats[at] ?? blank)
  // Choices and a misplay hold only for the cards that they were made with.
  const cards = JSON.stringify([sheet.plants, seats])
  const same = all.find((old) => JSON.stringify([old.plants, old.seats]) === cards)
  return same ?? { plants: sheet.plants, seats, choices: [] }
}
