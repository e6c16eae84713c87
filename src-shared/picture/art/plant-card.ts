import { KIND_WORDS, QUALITY_WORDS } from '../../words/names'
import type { PlantFace, PlantKind } from '../../game/cards'
import type { Language } from '../../text/text'
import { numeral } from '../../text/numbers'
import { cardBase, cardDrawing, titleOf } from './card-parts'
import { box, d, line, star, words, type Drawing, type Mark } from './drawing'
import { GOLD, INK, PAPER, WHITE } from './palette'
import { picture, witheredPicture } from './pictures'

const SHADES: Record<PlantKind | 'withered' | 'harvest', { edge: string; ground: string; dark: string }> = {
  grass: { edge: '#9bd05a', ground: '#eef9d8', dark: '#3a7317' },
  banana: { edge: '#fbe27a', ground: '#fffbe3', dark: '#94650a' },
  nut: { edge: '#dba873', ground: '#fcecd6', dark: '#74431f' },
  withered: { edge: '#a59c8f', ground: '#d9d2c5', dark: '#5c554b' },
  harvest: { edge: '#f58a1f', ground: GOLD, dark: '#a8400a' },
}

function illustration({ kind, quality }: PlantFace): Mark[] {
  if (quality === 'normal') return [picture(kind, 48, 81, 66)]
  if (quality === 'withered') {
    return [line('M18 6l6 12-7 8 5 9M94 84l-10 5 3 8-8 6', SHADES.withered.edge, 2), witheredPicture(kind, 46, 82, 54)]
  }
  return [
    star(50, 74, 42, 29, 14, { fill: '#fff3b8' }),
    picture(kind, 27, 71, 42),
    picture(kind, 72, 77, 42),
    picture(kind, 47, 90, 48),
    star(18, 20, 10, 3, 4, { fill: WHITE }),
    star(34, 36, 5, 1.6, 4, { fill: WHITE }),
  ]
}

/** A card that stands for several `copies` gives their count in place of its name. */
export function plantCard(face: PlantFace, language: Language, copies = 1): Drawing {
  const { kind, quality, points } = face
  const { edge, ground, dark } = SHADES[quality === 'normal' ? kind : quality]
  const title = titleOf(quality === 'normal' ? KIND_WORDS[kind] : QUALITY_WORDS[quality], language)
  const number = numeral(points)
  const left = number.length > 1 ? 28 : 54
  return cardDrawing([
    cardBase(edge, dark),
    box(5, 5, 90, 110, 6, { fill: ground }),
    ...illustration(face),
    { path: d`M${left} 1.5H89a9.5 9.5 0 0 1 9.5 9.5V49H${left + 13}a13 13 0 0 1-13-13Z`, fill: dark },
    words(number, (left + 99) / 2, 25, 52, PAPER, { room: 66 }),
    copies > 1 ? words(`×${copies}`, 50, 126, 30, INK) : words(title, 50, 126.5, 18, INK, { room: 88 }),
  ])
}
