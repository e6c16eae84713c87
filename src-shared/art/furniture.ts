import type { PlantKind } from '../cards'
import type { Rect, Size } from '../layout/geometry'
import type { Colour } from '../seats'
import type { Language } from '../text'
import { cardDrawing, withShadow } from './card-parts'
import { box, d, group, star, words, type Drawing, type Mark } from './drawing'
import { plantBack } from './other-cards'
import { GOLD, INK, PAPER, SEAT_COLOURS, WHITE } from './palette'
import { picture } from './pictures'
import { seatMark } from './seat-marks'
import { TABLE_WORDS } from './words'

const MAT_RADIUS = 13

export function seatMat(
  size: Size,
  slots: Record<'up' | 'down' | 'food', Rect>,
  colour: Colour,
  language: Language,
): Drawing {
  const { main, dark, pale } = SEAT_COLOURS[colour]
  const slot = (name: keyof typeof slots): Mark => {
    const { x, y, width, height } = slots[name]
    const label = words(TABLE_WORDS[name][language], x + width / 2, y + height / 2, 13, dark, { room: width - 8 })
    const outline = box(x + 1, y + 1, width - 2, height - 2, width / 10, {
      stroke: dark,
      strokeWidth: 1.2,
      dash: [4, 4],
    })
    return group({ opacity: 0.5 }, [outline, label])
  }
  return {
    width: size.width,
    height: size.height,
    marks: [
      box(-1, 2, size.width + 2, size.height + 2, MAT_RADIUS + 1, { fill: '#0b2415', opacity: 0.35 }),
      box(0, 0, size.width, size.height, MAT_RADIUS, { fill: pale, stroke: main, strokeWidth: 2 }),
      slot('up'),
      slot('down'),
      slot('food'),
    ],
  }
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

const outline = (): Mark => box(2, 2, 96, 136, 10, { stroke: '#8a6a35', strokeWidth: 2, dash: [6, 6], opacity: 0.7 })

export const emptyRow = (kind: PlantKind): Drawing =>
  cardDrawing([outline(), group({ opacity: 0.25 }, [picture(kind, 50, 70, 56)])])

export function plantDeck(count: number | undefined): Drawing {
  const under = box(5, 6, 100, 140, 10, { fill: PAPER, stroke: '#124237', strokeWidth: 1.5 })
  return cardDrawing([
    ...(count === 0 ? [outline()] : [under, ...withShadow(plantBack()).marks]),
    box(18, 103, 64, 34, 17, { fill: PAPER, stroke: '#124237', strokeWidth: 2 }),
    words(count ?? '?', 50, 120, 29, INK),
  ])
}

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
