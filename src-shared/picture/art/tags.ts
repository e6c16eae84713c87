import type { Fate } from '../../game/frame'
import type { Size } from '../geometry'
import type { Colour } from '../../game/seats'
import { box, group, line, textWidth, words, type Drawing, type Mark } from './drawing'
import { TONES, type Tone } from './highlights'
import { GOLD, INK, SEAT_COLOURS, WHITE } from './palette'
import { seatMark } from './seat-marks'

// A tag is the one label of a card. Each has a sign or a word, so that none is told by colour alone.

const TICK = 'M-6 0l4 5 8-10'
export const CROSS = 'M-5-5 5 5M5-5-5 5'

const LOOKS: Record<Exclude<Fate, 'waiting'> | Tone | 'plain', { fill: string; sign?: string }> = {
  fed: { fill: '#1c6b33', sign: TICK },
  hungry: { fill: '#a85400' },
  scared: { fill: '#5b48b0' },
  eaten: { fill: '#b3261e', sign: CROSS },
  plain: { fill: '#4b3a28' },
  actor: { fill: GOLD },
  target: { fill: '#c81a52' },
  choice: { fill: TONES.choice },
  selected: { fill: TONES.selected },
  right: { fill: TONES.right, sign: TICK },
  wrong: { fill: TONES.wrong, sign: CROSS },
  hint: { fill: TONES.hint },
}
export type TagLook = keyof typeof LOOKS

/** The sign gives way to a long label, or the label to a sign that has to stay. */
function pill({ width, height }: Size, fill: string, ink: string, label: string, sign?: (x: number) => Mark): Drawing {
  const size = height * 0.74
  const signWidth = sign ? height * 0.8 : 0
  const room = width - signWidth - height * 0.25
  const text = Math.min(room, textWidth(label, size))
  const across = Math.min(width, Math.max(height, text + signWidth + height * (label ? 0.7 : 0.3)))
  const left = (width - text - signWidth) / 2
  return {
    width,
    height,
    marks: [
      box((width - across) / 2, 0.6, across, height - 1.2, height, { fill, stroke: WHITE, strokeWidth: 1.2 }),
      ...(sign ? [sign(left + signWidth * (label ? 0.42 : 0.5))] : []),
      ...(label ? [words(label, left + signWidth + text / 2, height / 2, size, ink, { room })] : []),
    ],
  }
}

export function tag(size: Size, look: TagLook, label = ''): Drawing {
  const { fill, sign } = LOOKS[look]
  const { width, height } = size
  const drawn = (x: number): Mark => group({ x, y: height / 2, scale: height / 25 }, [line(sign ?? '', WHITE, 3.2)])
  const hasRoom = textWidth(label, height * 0.6) + height <= width
  return pill(size, fill, look === 'actor' ? INK : WHITE, label, sign && hasRoom ? drawn : undefined)
}

/** Says whose a card is. The seat's shape stands alone where its name would be cut to nothing. */
export function ownerTag(size: Size, colour: Colour, name: string): Drawing {
  const { main, ink } = SEAT_COLOURS[colour]
  const { width, height } = size
  const mark = (x: number): Mark => seatMark(colour, x, height / 2, height * 0.68, ink)
  return pill(size, main, ink, width < height * 3.1 ? '' : name, mark)
}
