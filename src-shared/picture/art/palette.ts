import type { Colour } from '../../game/seats'

export const INK = '#3b2a1a'
export const PAPER = '#fffaec'
export const WHITE = '#ffffff'
export const GOLD = '#ffc933'

export interface Shades {
  main: string
  /** Readable on `pale`, and under white text. */
  dark: string
  pale: string
  /** For text on `main`. */
  ink: string
}

export const SEAT_COLOURS: Readonly<Record<Colour, Shades>> = {
  red: { main: '#d23c31', dark: '#9c241c', pale: '#fde3da', ink: WHITE },
  yellow: { main: '#f6bd27', dark: '#7d5600', pale: '#fff2c4', ink: INK },
  green: { main: '#258547', dark: '#17602f', pale: '#ddf2d6', ink: WHITE },
  blue: { main: '#2a74c7', dark: '#1a4d8c', pale: '#dcecfa', ink: WHITE },
  purple: { main: '#8e55c4', dark: '#5d2f8c', pale: '#eee1f8', ink: WHITE },
}

/** For a card that belongs to nobody, as in the rulebook. */
export const NO_SEAT: Shades = { main: '#94683f', dark: '#5f3f20', pale: '#f4e6c8', ink: WHITE }

export const shadesOf = (colour?: Colour): Shades => (colour ? SEAT_COLOURS[colour] : NO_SEAT)
