import type { PlantKind } from '../../game/cards'
import type { Rect, Size } from '../geometry'
import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { cardDrawing, withShadow } from './card-parts'
import { box, d, group, star, words, type Drawing, type Mark } from './drawing'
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
    marks: [shadow, box(0, 0, width, height, MAT_RADIUS, { fill: pale, stroke: main, strokeWidth: 2 })],
  }
}

const outline = (stroke = '#8a6a35'): Mark =>
  box(2, 2, 96, 136, 10, { stroke, strokeWidth: 2, dash: [6, 6], opacity: 0.5 })

export function emptySlot(label: string, colour: Colour): Drawing {
  const { dark } = SEAT_COLOURS[colour]
  return cardDrawing([outline(dark), group({ opacity: 0.7 }, [words(label, 50, 70, label.length > 4 ? 15 : 19, dark)])])
}

/** `tab` is for a header that stops short of the mat's right edge. */
export function seatHeader(
  { width, height }: Size,
  nameArea: Rect,
  name: string,
  colour: Colour,
  tab: boolean,
): Drawing {
  const { main, ink } = SEAT_COLOURS[colour]
  const r = MAT_RADIUS
  const right = tab
    ? d`H${width}V${height - r}a${r} ${r} 0 0 1 ${-r} ${r}`
    : d`H${width - r}a${r} ${r} 0 0 1 ${r} ${r}V${height}`
  return {
    width,
    height,
    marks: [
      { path: `${d`M0 ${height}V${r}a${r} ${r} 0 0 1 ${r} ${-r}`}${right}Z`, fill: main },
      seatMark(colour, 17, height / 2, 17, ink),
      words(name, nameArea.x, height / 2, 18, ink, { anchor: 'start', room: nameArea.width }),
    ],
  }
}

/** A `partial` score leaves out rounds that nobody recorded, so the real one may be higher. */
export const scorePlate = (points: number, partial: boolean): Drawing => ({
  width: 46,
  height: 24,
  marks: [
    box(0, 0, 46, 24, 12, { fill: PAPER }),
    words(partial ? `${points}+` : points, 23, 12, 21, INK, { room: 40 }),
  ],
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

export const emptyRow = (kind: PlantKind): Drawing =>
  cardDrawing([
    box(2, 2, 96, 136, 10, { fill: '#ebd493' }),
    outline(),
    group({ opacity: 0.25 }, [picture(kind, 50, 70, 56)]),
  ])

function countLabel(count: number): Mark[] {
  return [box(18, 103, 64, 34, 17, { fill: PAPER, stroke: INK, strokeWidth: 2 }), words(count, 50, 120, 29, INK)]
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
