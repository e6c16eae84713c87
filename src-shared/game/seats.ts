import { say, verbatim, type Text } from '../text/text'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 5

/** By the number of players, the plants that a stocked table has at least. */
export const PLANTS_NEEDED: Readonly<Record<number, number>> = { 2: 3, 3: 5, 4: 6, 5: 7 }

export const COLOURS = ['red', 'yellow', 'green', 'blue', 'purple'] as const
export type Colour = (typeof COLOURS)[number]

export const COLOUR_WORDS: Readonly<Record<Colour, Text>> = {
  red: say('Red', '紅方'),
  yellow: say('Yellow', '黃方'),
  green: say('Green', '綠方'),
  blue: say('Blue', '藍方'),
  purple: say('Purple', '紫方'),
}

/** A player without a name goes by their colour, in the reader's language. */
export type Player = { colour: Colour; name?: string }

export const playerWords = (player: Player): Text => (player.name ? verbatim(player.name) : COLOUR_WORDS[player.colour])

export const unnamedPlayers = (count: number): Player[] => COLOURS.slice(0, count).map((colour) => ({ colour }))

export const SIDES = ['up', 'down'] as const
export type Side = (typeof SIDES)[number]

/** Where a played card lies. */
export type Place = { seat: number; side: Side }

export const samePlace = (a: Place, b: Place): boolean => a.seat === b.seat && a.side === b.side

/** Whose secrets may be shown: one seat's, everybody's, or only what is public. */
export type Viewer = number | 'all' | 'public'
