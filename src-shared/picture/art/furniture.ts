import type { Size } from '../geometry'
import type { Colour } from '../../game/seats'
import { roundWords, type Language } from '../../text/text'
import { numeral } from '../../text/numbers'
import { cardDrawing, withShadow } from './card-parts'
import { box, d, group, star, words, type Drawing, type Mark } from './drawing'
import { undergrowth } from './jungle'
import { cardBack, plantBack } from './other-cards'
import { GOLD, INK, PAPER, SEAT_COLOURS, WHITE } from './palette'
import { picture } from './pictures'
import { seatMark } from './seat-marks'
import { TABLE_WORDS } from './words'

const MAT_RADIUS = 13

export function seatMat({ width, height }: Size, colour: Colour): Drawing {
  const { main, pale } = SEAT_COLOURS[colour]
  const shadow = box(-1, 2, width + 2, height + 2, MAT_RADIUS + 1, { fill: '#0b2415', opacity: 0.35 })
  return {
    width,
    height,
    marks: [
      shadow,
      box(0, 0, width, height, MAT_RADIUS, { fill: pale, stroke: main, strokeWidth: 2 }),
      group({ opacity: 0.14 }, height > 90 ? undergrowth({ width, height }, [main, main], pale) : []),
    ],
  }
}

export const litMat = ({ width, height }: Size): Drawing => ({
  width,
  height,
  marks: [box(-2, -2, width + 4, height + 4, MAT_RADIUS + 2, { fill: GOLD, stroke: WHITE, strokeWidth: 2.5 })],
})

const outline = (stroke = '#8a6a35'): Mark =>
  box(2, 2, 96, 136, 10, { stroke, strokeWidth: 2.5, dash: [6, 6], opacity: 0.7 })

export function emptySlot(label: string, colour: Colour): Drawing {
  const { dark } = SEAT_COLOURS[colour]
  return cardDrawing([
    box(2, 2, 96, 136, 10, { fill: WHITE, opacity: 0.6 }),
    outline(dark),
    words(label, 50, 70, label.length > 4 ? 18 : 26, dark, { room: 88 }),
  ])
}

/** The name is left out where the score leaves it no `room`. */
export function seatHeader({ width, height }: Size, room: number, name: string, colour: Colour): Drawing {
  const { main, ink } = SEAT_COLOURS[colour]
  const r = MAT_RADIUS
  const left = height * 0.95
  return {
    width,
    height,
    marks: [
      {
        path: d`M0 ${height}V${r}a${r} ${r} 0 0 1 ${r} ${-r}H${width - r}a${r} ${r} 0 0 1 ${r} ${r}V${height}Z`,
        fill: main,
      },
      seatMark(colour, height * 0.53, height / 2, height * 0.68, ink),
      ...(room - left < 36
        ? []
        : [words(name, left + 2, height / 2, height * 0.62, ink, { anchor: 'start', room: room - left - 5 })]),
    ],
  }
}

/** A `mark` follows a score that leaves out rounds that nobody recorded. */
export const scorePlate = (points: number, mark: '' | '+' | '?'): Drawing => ({
  width: 48,
  height: 27,
  marks: [box(0, 0, 48, 27, 13, { fill: PAPER }), words(numeral(points) + mark, 24, 13.5, 24, INK, { room: 44 })],
})

export function deckCount(count: number, colour: Colour): Drawing {
  const { dark } = SEAT_COLOURS[colour]
  const card = (x: number, y: number): Mark => box(x, y, 84, 120, 14, { fill: dark, stroke: PAPER, strokeWidth: 6 })
  return cardDrawing([
    group({ opacity: count > 0 ? 1 : 0.5 }, [
      ...(count > 1 ? [card(16, 4)] : []),
      card(2, 16),
      words(count, 44, 76, 62, WHITE, { room: 72 }),
    ]),
  ])
}

export const roundSign = ({ width, height }: Size, round: number, language: Language): Drawing => ({
  width,
  height,
  marks: [
    box(0, 0, width, height, 7, { fill: '#80532c', stroke: '#553316', strokeWidth: 1.5 }),
    words(roundWords(round)[language], width / 2, height / 2, height * 0.54, PAPER, { room: width - 4 }),
  ],
})

function countLabel(count: number): Mark[] {
  return [box(14, 99, 72, 39, 19, { fill: PAPER, stroke: INK, strokeWidth: 2 }), words(count, 50, 118.5, 36, INK)]
}

const stacked = (back: Drawing): Mark[] => [
  box(5, 6, 100, 140, 10, { fill: PAPER, stroke: INK, strokeWidth: 1.5 }),
  ...withShadow(back).marks,
]

export const plantDeck = (count: number | undefined): Drawing =>
  cardDrawing([
    ...(count === 0 ? [outline()] : stacked(plantBack())),
    ...(count === undefined ? [] : countLabel(count)),
  ])

/** A seat's deck before the first draw. */
export const wholeDeck = (count: number, colour: Colour): Drawing =>
  cardDrawing([...stacked(cardBack(colour)), ...countLabel(count)])

export const winnerRibbon = (language: Language): Drawing => ({
  width: 210,
  height: 140,
  marks: [
    star(105, 62, 64, 46, 16, { fill: '#fff7cf', stroke: GOLD, strokeWidth: 3 }),
    picture('trophy', 105, 58, 74),
    { path: 'M12 104H198L187 120 198 136H12L23 120Z', fill: '#8f1d16' },
    box(36, 98, 138, 34, 5, { fill: '#d9453a', stroke: '#8f1d16', strokeWidth: 2 }),
    words(TABLE_WORDS.winner[language], 105, 115, 25, WHITE),
  ],
})
