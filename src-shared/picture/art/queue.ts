import type { Species } from '../../game/cards'
import type { Fate } from '../../game/frame'
import type { Size } from '../geometry'
import type { Colour } from '../../game/seats'
import { roundWords, type Language } from '../../text/text'
import { numeral } from './card-parts'
import { box, d, line, words, type Drawing, type Mark } from './drawing'
import { GOLD, INK, PAPER, SEAT_COLOURS } from './palette'
import { picture } from './pictures'
import { seatMark } from './seat-marks'
import { fateSign } from './stamps'
import { TABLE_WORDS } from './words'

export const CHIP = { width: 78, height: 32 }

const wood = ({ width, height }: Size): Mark[] => [
  box(0, 2, width, height, 9, { fill: '#0b2415', opacity: 0.4 }),
  box(0, 0, width, height, 9, { fill: '#80532c', stroke: '#553316', strokeWidth: 1.5 }),
  line(d`M10 5H${width * 0.45}M${width * 0.6} ${height - 4.5}H${width - 10}`, '#9a6a3c', 1.5),
]

export const roundSign = (size: Size, round: number, language: Language): Drawing => ({
  ...size,
  marks: [
    ...wood(size),
    words(roundWords(round)[language], size.width / 2, size.height / 2, 16, PAPER, { room: size.width - 12 }),
  ],
})

export function queuePlank(size: Size, titleWidth: number, language: Language): Drawing {
  const title = words(TABLE_WORDS.queue[language], titleWidth / 2 + 4, size.height / 2, 15, PAPER, {
    room: titleWidth - 8,
  })
  return { ...size, marks: titleWidth > 0 ? [...wood(size), title] : wood(size) }
}

interface ChipLook {
  species: Species
  strength?: number
  paired: boolean
  /** It is this animal's turn. */
  now: boolean
  fate: Fate
}

export function queueChip({ species, strength, paired, now, fate }: ChipLook, colour: Colour): Drawing {
  const { main, pale } = SEAT_COLOURS[colour]
  const path = 'M7 1H66L77 16 66 31H7a6 6 0 0 1-6-6V7a6 6 0 0 1 6-6Z'
  const marks: Mark[] = [
    ...(now ? [{ path, stroke: GOLD, strokeWidth: 7 }] : []),
    { path, fill: now ? '#fff3b8' : pale, stroke: now ? INK : main, strokeWidth: now ? 1.2 : 2 },
    seatMark(colour, 11.5, 16, 13),
    ...(paired ? [picture(species, 30, 12, 19), picture(species, 38, 20, 20)] : [picture(species, 34, 15.5, 27)]),
  ]
  if (strength !== undefined) marks.push(words(numeral(strength), 59.5, 16, 20, INK, { room: 22 }))
  if (fate !== 'waiting') marks.push(fateSign(fate, 45, 26, 7))
  return { ...CHIP, marks }
}
