import { cardDrawing } from './card-parts'
import { box, d, disc, group, line, oval, textWidth, words, type Drawing, type Mark } from './drawing'
import { GOLD, INK, WHITE } from './palette'
import { CROSS, TICK } from './stamps'

const TONES = {
  actor: '#ffc400',
  target: '#f0356b',
  choice: '#00b8d4',
  selected: '#1459c9',
  right: '#178a3c',
  wrong: '#cf261c',
  hint: '#b85c00',
}
export type Tone = keyof typeof TONES

const edge = (reach: number, stroke: string, strokeWidth: number, opacity = 1): Mark =>
  box(-reach, -reach, 100 + 2 * reach, 140 + 2 * reach, 10 + reach, { stroke, strokeWidth, opacity })

/** A target has corner brackets, so that it differs from the actor in more than colour. */
const BRACKETS =
  'M-4 30V10A14 14 0 0 1 10-4H30M70-4H90a14 14 0 0 1 14 14V30M104 110v20a14 14 0 0 1-14 14H70M30 144H10a14 14 0 0 1-14-14V110'

export function glow(tone: Tone, round = false): Drawing {
  const colour = TONES[tone]
  if (round)
    return cardDrawing([
      disc(50, 70, 59, { stroke: colour, strokeWidth: 12 }),
      disc(50, 70, 53, { stroke: WHITE, strokeWidth: 4 }),
    ])
  if (tone === 'target')
    return cardDrawing([edge(3, colour, 7, 0.3), line(BRACKETS, WHITE, 10), line(BRACKETS, colour, 6)])
  const halo = tone === 'choice' ? [edge(4, colour, 8, 0.3)] : [edge(7, colour, 14, 0.18), edge(5, colour, 10, 0.35)]
  return cardDrawing([
    ...halo,
    ...(tone === 'actor' ? [edge(5.5, '#7a4300', 1.6)] : []),
    edge(2.5, colour, tone === 'choice' ? 4 : 5.5),
    edge(0, WHITE, 1.8),
  ])
}

const SIGNS: Partial<Record<Tone, string>> = { right: TICK, wrong: CROSS, hint: 'M0-6V1M0 6v.1' }

export function badgeTag(tone: Tone, label: string | undefined): Drawing {
  const paint = { fill: TONES[tone], stroke: WHITE, strokeWidth: 2.5 }
  const sign = (x: number, y: number): Mark => group({ x, y, scale: 1.2 }, [line(SIGNS[tone] ?? '', WHITE, 3)])
  if (!label) return cardDrawing(SIGNS[tone] ? [disc(84, 128, 17, paint), sign(84, 128)] : [])
  const signWidth = tone === 'right' || tone === 'wrong' ? 20 : 0
  const room = 104 - signWidth
  const width = Math.min(room, textWidth(label, 19)) + signWidth + 18
  return cardDrawing([
    box(50 - width / 2, 117, width, 28, 14, paint),
    ...(signWidth ? [sign(65 - width / 2, 131)] : []),
    words(label, 50 + signWidth / 2, 131, 19, WHITE, { room }),
  ])
}

const PEN = '#7a1fd1'

export const ring = (): Drawing =>
  cardDrawing([
    oval(50, 70, 62, 80, { stroke: WHITE, strokeWidth: 11, opacity: 0.85 }),
    oval(50, 70, 62, 80, { stroke: PEN, strokeWidth: 6.5 }),
  ])

/** A `trail` shows what a step did. A `drawn` arrow is somebody's note. */
export type ArrowStyle = 'trail' | 'drawn'

export function arrow(length: number, style: ArrowStyle): Drawing {
  const drawn = style === 'drawn'
  const [colour, width, head] = drawn ? [PEN, 7, 18] : [TONES.target, 3.6, 13]
  const neck = length - head
  const shaft = { path: d`M3 17H${neck}`, dash: drawn ? undefined : [0.1, 13] }
  const tip = d`M${neck} ${17 - head * 0.65}L${length} 17L${neck} ${17 + head * 0.65}Z`
  return {
    width: length,
    height: 34,
    marks: [
      { ...shaft, stroke: WHITE, strokeWidth: width * 1.55 },
      { path: tip, fill: colour, stroke: WHITE, strokeWidth: 2 },
      { ...shaft, stroke: colour, strokeWidth: width },
    ],
  }
}

export const gainBubble = (points: number): Drawing => ({
  width: 46,
  height: 26,
  marks: [
    {
      path: 'M13 5H18L23 0 28 5H33a10.5 10.5 0 0 1 0 21H13a10.5 10.5 0 0 1 0-21Z',
      fill: GOLD,
      stroke: INK,
      strokeWidth: 1.4,
    },
    words(`+${points}`, 23, 15.5, 17, INK, { room: 36 }),
  ],
})
