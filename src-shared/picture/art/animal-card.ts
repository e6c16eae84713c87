import { SPECIES_WORDS } from '../../words/names'
import { DIETS, isGrazer, PREY_SPECIES, WARTHOG_DIET, type AnimalFace, type Species } from '../../game/cards'
import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { numeral } from '../../text/numbers'
import { cardBase, cardDrawing, titleOf } from './card-parts'
import { box, disc, line, words, type Drawing, type Mark } from './drawing'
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

/** What has happened to a laid card's strength. */
export interface Change {
  strength?: number
  weakened?: boolean
}

const CHANGED = '#241a2e'

/** The printed strength, struck out, with the bat that did it. */
const formerStrength = (printed: number, weakened = false): Mark[] => [
  words(printed, 21, 55, 28, '#6b5b49', { room: 34 }),
  line('M10 61 32 49', '#d42a1e', 2),
  ...(weakened ? [picture('bat', 21, 83, 27)] : []),
]

export function animalCard(
  face: AnimalFace,
  colour: Colour | undefined,
  language: Language,
  { strength = face.strength, weakened }: Change = {},
): Drawing {
  const { main, dark, pale, ink } = shadesOf(colour)
  const eats = diet(face.species)
  const changed = strength !== face.strength
  const [x, y, size] = changed ? [65, 68, 56] : eats.length > 0 ? [52, 67, 62] : [50, 52, 80]
  const marks = [
    cardBase(main, dark),
    box(5, 5, 90, 106, 6, { fill: PAPER }),
    disc(x, y, size / 2 + 1, { fill: pale }),
    ...eats,
    picture(face.species, x, y, size),
    words(titleOf(SPECIES_WORDS[face.species], language), 50, 103.5, 14, INK, { room: 84 }),
  ]
  if (changed && face.strength !== undefined) marks.push(...formerStrength(face.strength, weakened))
  if (strength !== undefined) {
    marks.push(
      { path: 'M11 1.5H39V24a15 15 0 0 1-15 15H1.5V11A9.5 9.5 0 0 1 11 1.5Z', fill: changed ? CHANGED : dark },
      words(numeral(strength), 20, 20, 36, WHITE, { room: 35 }),
    )
  }
  if (colour) marks.push(seatMark(colour, 19, 125, 24, ink))
  if (face.meat !== undefined) {
    const left = face.meat > 9 ? 35 : 49
    marks.push(
      box(left, 113, 95 - left, 24, 12, { fill: PAPER }),
      picture('meat', left + 13, 125, 19),
      words(face.meat, (left + 116) / 2, 125, 28, INK, { room: 34 }),
    )
  }
  return cardDrawing(marks)
}

/** For a card too narrow for its small print: the strength, the owner and the animal, as large as they go. */
export function smallAnimalCard(face: AnimalFace, colour: Colour, { strength = face.strength }: Change = {}): Drawing {
  const { main, dark, ink } = shadesOf(colour)
  const changed = strength !== face.strength
  const number = numeral(strength ?? 0)
  return cardDrawing([
    cardBase(main, dark),
    ...(changed ? [box(3, 3, number.length > 1 ? 66 : 46, 45, 9, { fill: CHANGED })] : []),
    box(5, 49, 90, 78, 8, { fill: PAPER }),
    picture(face.species, 50, 83, 68),
    ...(strength === undefined
      ? [seatMark(colour, 50, 26, 36, ink)]
      : [
          words(number, number.length > 1 ? 35 : 26, 25, 52, changed ? WHITE : ink),
          number.length > 1 ? seatMark(colour, 83, 26, 26, ink) : seatMark(colour, 74, 26, 36, ink),
        ]),
  ])
}

/** A small animal that has been eaten, and now counts for its meat. */
export function meatCard({ species, meat = 0 }: AnimalFace, colour: Colour): Drawing {
  const { main, dark } = shadesOf(colour)
  return cardDrawing([
    cardBase(main, dark),
    box(5, 5, 90, 122, 8, { fill: PAPER }),
    picture('meat', meat > 9 ? 20 : 30, 27, meat > 9 ? 26 : 38),
    words(meat, meat > 9 ? 64 : 72, 27, 52, INK),
    picture(species, 50, 84, 66),
  ])
}

/** An animal that is acted on while its card stays where it stands. */
export function portrait(species: Species, colour: Colour): Drawing {
  const { main, dark, pale } = shadesOf(colour)
  return cardDrawing([
    disc(50, 84, 50, { fill: main, stroke: dark, strokeWidth: 2 }),
    disc(50, 84, 44, { fill: pale }),
    picture(species, 50, 83, 68),
    seatMark(colour, 50, 18, 28),
  ])
}
