import { COLOURS } from '@shared/seats'
import type { Details } from '@shared/sheet'

/** The same details for another number of seats. New ones take the colours that are free. */
export function withSeats(details: Details, count: number): Details {
  const kept = details.players.slice(0, count)
  const free = COLOURS.filter((colour) => !kept.some((player) => player.colour === colour))
  const players = [...kept, ...free.slice(0, count - kept.length).map((colour) => ({ colour }))]
  return { ...details, players, leader: details.leader < count ? details.leader : 0 }
}

export function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
