import { cardDrawing } from './card-parts'
import { box, d, line, type Drawing, type Mark } from './drawing'
import { WHITE } from './palette'

export const TONES = {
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

/** It lies under its card, and shows round the edge. */
export function glow(tone: Tone): Drawing {
  const colour = TONES[tone]
  if (tone === 'target') return cardDrawing([line(BRACKETS, WHITE, 11), line(BRACKETS, colour, 7)])
  // Choices often lie side by side, where a wide glow would run into the next.
  if (tone === 'choice') return cardDrawing([edge(1.5, colour, 5), edge(0, WHITE, 1.6)])
  return cardDrawing([
    edge(5, colour, 10, 0.35),
    ...(tone === 'actor' ? [edge(6, '#7a4300', 1.6)] : []),
    edge(3, colour, 6),
    edge(0, WHITE, 2.4),
  ])
}

/** Round a face-down card that the viewer knows. */
export const faceDownEdge = (): Drawing =>
  cardDrawing([box(-3, -3, 106, 146, 13, { stroke: '#3b2a1a', strokeWidth: 3, dash: [7, 7] })])

const PEN = '#7a1fd1'

/** Somebody's note: a ring round a card. */
export const ring = (): Drawing => cardDrawing([edge(6, WHITE, 13), edge(6, PEN, 8)])

/** Somebody's note: an arrow between two cards. */
export function arrow(length: number): Drawing {
  const neck = length - 18
  const shaft = d`M3 17H${neck}`
  return {
    width: length,
    height: 34,
    marks: [
      line(shaft, WHITE, 9),
      { path: d`M${neck} 5L${length} 17L${neck} 29Z`, fill: PEN, stroke: WHITE, strokeWidth: 2 },
      line(shaft, PEN, 5.5),
    ],
  }
}
