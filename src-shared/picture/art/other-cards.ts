import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { TOKEN_WORDS } from '../../words/names'
import { cardBase, cardDrawing, titleOf } from './card-parts'
import { box, disc, group, line, words, type Drawing, type Mark } from './drawing'
import { GOLD, INK, PAPER, shadesOf } from './palette'
import { picture, type PictureName } from './pictures'
import { seatMark } from './seat-marks'

const leaf = (x: number, y: number, rotate: number, fill: string, vein: string): Mark =>
  group({ x, y, rotate }, [{ path: 'M0 0C-13-10-11-26 0-36C11-26 13-10 0 0Z', fill }, line('M0-2V-27', vein, 1.4)])

function back(main: string, dark: string, leaves: string, emblem: Mark[]): Drawing {
  return cardDrawing([
    cardBase(PAPER, dark),
    box(5, 5, 90, 130, 6, { fill: main }),
    ...[-36, 0, 36].flatMap((angle) => [
      leaf(50 + angle / 3, 50 + Math.abs(angle) / 9, angle, leaves, main),
      leaf(50 + angle / 3, 90 - Math.abs(angle) / 9, 180 - angle, leaves, main),
    ]),
    disc(50, 70, 25, { fill: PAPER }),
    ...emblem,
  ])
}

export function cardBack(colour?: Colour): Drawing {
  const { main, dark } = shadesOf(colour)
  return back(main, dark, dark, [colour ? seatMark(colour, 50, 70, 32) : words('?', 50, 70, 36, dark)])
}

export const plantBack = (): Drawing => back('#1f6b5a', '#124237', '#63b56b', [picture('flower', 50, 70, 38)])

/** The top of a food pile, which is too small for a number. */
export const tuckedCard = (name: PictureName): Drawing => cardDrawing([cardBase(PAPER, INK), picture(name, 50, 70, 92)])
export type Token = keyof typeof TOKEN_WORDS

/** The leader card or the forage card. */
export function tokenCard(token: Token, language: Language): Drawing {
  const leader = token === 'leader'
  return cardDrawing([
    cardBase(leader ? GOLD : '#7fd6c8', INK),
    box(7, 7, 86, 96, 6, { fill: leader ? '#4a2b6b' : PAPER }),
    picture(leader ? 'crown' : 'basket', 50, 54, 80),
    words(titleOf(TOKEN_WORDS[token], language), 50, 120.5, 26, INK, { room: 88 }),
  ])
}

/** The same card as a coin, which can be made out on a seat's strip. */
export const tokenCoin = (token: Token): Drawing => ({
  width: 32,
  height: 32,
  marks: [
    disc(16, 16, 15.5, token === 'leader' ? { fill: '#4a2b6b', stroke: GOLD } : { fill: PAPER, stroke: '#1f6b5a' }),
    picture(token === 'leader' ? 'crown' : 'basket', 16, 15, 24),
  ],
})
