import { KIND_WORDS, QUALITY_WORDS } from '../../words/names'
import type { PlantFace, PlantKind } from '../../game/cards'
import type { Language } from '../../text/text'
import { cardBase, cardDrawing, titleOf } from './card-parts'
import { box, line, star, words, type Drawing, type Mark } from './drawing'
import { GOLD, INK, PAPER, WHITE } from './palette'
import { picture, witheredPicture } from './pictures'

/** The part of a plant card, from its right edge, that has to show for its points to be read. */
export const POINTS_STRIP = 0.36
/** The part that has to show for the longest name to be whole. */
export const NAME_STRIP = 0.87

const SHADES: Record<PlantKind | 'withered' | 'harvest', { edge: string; ground: string; dark: string }> = {
  grass: { edge: '#9bd05a', ground: '#eef9d8', dark: '#3a7317' },
  banana: { edge: '#fbe27a', ground: '#fffbe3', dark: '#94650a' },
  nut: { edge: '#dba873', ground: '#fcecd6', dark: '#74431f' },
  withered: { edge: '#a59c8f', ground: '#d9d2c5', dark: '#5c554b' },
  harvest: { edge: '#f58a1f', ground: GOLD, dark: '#a8400a' },
}

function illustration({ kind, quality }: PlantFace): Mark[] {
  if (quality === 'normal') return [picture(kind, 43, 73, 66)]
  if (quality === 'withered') {
    return [line('M18 6l6 12-7 8 5 9M94 84l-10 5 3 8-8 6', SHADES.withered.edge, 2), witheredPicture(kind, 43, 76, 56)]
  }
  return [
    star(50, 68, 44, 29, 14, { fill: '#fff3b8' }),
    picture(kind, 29, 60, 42),
    picture(kind, 68, 80, 42),
    picture(kind, 40, 86, 48),
    star(18, 20, 10, 3, 4, { fill: WHITE }),
    star(36, 14, 5, 1.6, 4, { fill: WHITE }),
  ]
}

/** A `covered` card shows only its right edge, so its picture moves there. */
export function plantCard(face: PlantFace, language: Language, covered = false): Drawing {
  const { kind, quality, points } = face
  const { edge, ground, dark } = SHADES[quality === 'normal' ? kind : quality]
  const title = titleOf(quality === 'normal' ? KIND_WORDS[kind] : QUALITY_WORDS[quality], language)
  return cardDrawing([
    cardBase(edge, dark),
    box(5, 5, 90, 110, 6, { fill: ground }),
    ...(covered ? [(quality === 'withered' ? witheredPicture : picture)(kind, 80, 78, 28)] : illustration(face)),
    { path: 'M64 1.5H89a9.5 9.5 0 0 1 9.5 9.5V50H77a13 13 0 0 1-13-13Z', fill: dark },
    words(points, 81.5, 25, 42, PAPER, { room: 33 }),
    ...(covered ? [] : [words(title, 50, 126.5, 17, INK, { room: 88 })]),
  ])
}
