import { SPECIES_WORDS } from '../../words/names'
import { DIETS, isGrazer, PREY_SPECIES, WARTHOG_DIET, type AnimalFace, type Species } from '../../game/cards'
import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { cardBase, cardDrawing, numeral, titleOf } from './card-parts'
import { box, disc, line, oval, words, type Drawing, type Mark } from './drawing'
import { INK, PAPER, shadesOf, WHITE } from './palette'
import { picture } from './pictures'
import { seatMark } from './seat-marks'

const DIET_Y = 19

function diet(species: Species): Mark[] {
  if (isGrazer(species)) {
    const { first, fallback } = DIETS[species]
    const start = fallback.length > 1 ? 50 : 56
    const size = fallback.length > 1 ? 13 : 16
    return [
      picture(first, start, DIET_Y, 21),
      line(`M${start + 12} ${DIET_Y - 3}l3 3-3 3`, '#8a7355', 1.6),
      ...fallback.map((kind, i) => picture(kind, start + 17 + size / 2 + i * (size - 1), DIET_Y + 1, size)),
    ]
  }
  if (species === 'warthog') {
    return [
      ...WARTHOG_DIET.map((kind, i) => picture(kind, 50 + i * 17, DIET_Y, 17)),
      words('×2', 84, DIET_Y + 1, 13, INK),
    ]
  }
  if (species !== 'tiger' && species !== 'vulture') return []
  return PREY_SPECIES.map((prey, i) => picture(prey, 57 + i * 23, DIET_Y, 20))
}

function strengthCorner(printed: number, now: number, fill: string): Mark[] {
  const corner = (colour: string): Mark[] => [
    { path: 'M11 1.5H39V26a15 15 0 0 1-15 15H1.5V11A9.5 9.5 0 0 1 11 1.5Z', fill: colour },
    words(numeral(now), 20, 20.5, 34, WHITE, { room: 34 }),
  ]
  if (now === printed) return corner(fill)
  return [
    box(2, 28, 29, 39, 9, { fill: WHITE, stroke: INK, strokeWidth: 1.5 }),
    words(printed, 16.5, 53.5, 21, '#6b5b49', { room: 24 }),
    line('M7 59 26 49', '#d42a1e', 2),
    ...corner('#241a2e'),
  ]
}

/** A bat that has landed. As a card, it would hide the animal that it sits on. */
export function perchedBat(colour: Colour): Drawing {
  const { main, dark, pale } = shadesOf(colour)
  return cardDrawing([
    disc(50, 70, 52, { fill: main, stroke: dark, strokeWidth: 3 }),
    disc(50, 70, 44, { fill: pale }),
    picture('bat', 46, 64, 88),
    disc(78, 110, 21, { fill: PAPER, stroke: dark, strokeWidth: 3 }),
    seatMark(colour, 78, 110, 27),
  ])
}

/** `strength` is the number now, where a bat or a pair has changed it: the printed one then shows struck out. */
export function animalCard(
  face: AnimalFace,
  colour: Colour | undefined,
  language: Language,
  strength?: number,
): Drawing {
  const { main, dark, pale, ink } = shadesOf(colour)
  const eats = diet(face.species)
  const pictureY = eats.length > 0 ? 68 : 58
  const marks = [
    cardBase(main, dark),
    box(5, 5, 90, 113, 6, { fill: PAPER }),
    disc(50, pictureY + 1, eats.length > 0 ? 35 : 39, { fill: pale }),
    oval(50, 97, 31, 3.5, { fill: dark, opacity: 0.14 }),
    ...eats,
    picture(face.species, 51, pictureY, eats.length > 0 ? 66 : 78),
    words(titleOf(SPECIES_WORDS[face.species], language), 50, 108.5, 15, INK, { room: 84 }),
  ]
  if (face.strength !== undefined) marks.push(...strengthCorner(face.strength, strength ?? face.strength, dark))
  if (colour) marks.push(seatMark(colour, 16, 128.5, 15, ink))
  if (face.meat !== undefined) {
    marks.push(
      box(47, 119.5, 46, 18, 9, { fill: PAPER }),
      picture('meat', 60, 128.5, 17),
      words(face.meat, 80, 128.5, 19, INK, { room: 21 }),
    )
  }
  return cardDrawing(marks)
}
