import type { Fate } from '../../game/frame'
import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { cardDrawing, titleOf } from './card-parts'
import { box, disc, group, line, words, type Drawing, type Mark } from './drawing'
import { INK, PAPER, shadesOf, WHITE } from './palette'
import { FATE_WORDS, TABLE_WORDS } from './words'

type Outcome = Exclude<Fate, 'waiting'>

export const TICK = 'M-6 0l4 5 8-10'
export const CROSS = 'M-5-5 5 5M5-5-5 5'

const FATES: Record<Outcome, { fill: string; sign: string }> = {
  fed: { fill: '#23803f', sign: TICK },
  hungry: { fill: '#b85c00', sign: 'M-7-3H7C7 8-7 8-7-3Z' },
  scared: { fill: '#5b48b0', sign: 'M0-5-5 0 0 5M6-5 1 0 6 5' },
  eaten: { fill: '#b3261e', sign: CROSS },
}

/** A fate as a round sign, centred on x and y. */
export const fateSign = (fate: Outcome, x: number, y: number, radius: number): Mark =>
  group({ x, y, scale: radius / 11 }, [
    disc(0, 0, 11, { fill: FATES[fate].fill, stroke: WHITE, strokeWidth: 1.8 }),
    line(FATES[fate].sign, WHITE, 2.6),
  ])

export function fateStamp(fate: Outcome, language: Language): Drawing {
  return cardDrawing([
    group({ x: 50, y: 108, rotate: -5 }, [
      box(-49, -14, 98, 28, 9, { fill: FATES[fate].fill, stroke: WHITE, strokeWidth: 2 }),
      group({ x: -36, scale: 0.95 }, [line(FATES[fate].sign, WHITE, 3)]),
      words(titleOf(FATE_WORDS[fate], language), 9, 0, 20, WHITE, { room: 72 }),
    ]),
  ])
}

/** For a face-down card that the viewer knows: a corner of its back is folded over it. */
export function faceDownVeil(colour: Colour | undefined, language: Language): Drawing {
  const { main, dark } = shadesOf(colour)
  return cardDrawing([
    box(0, 0, 100, 140, 10, { fill: dark, opacity: 0.28 }),
    { path: 'M56 1H89a10 10 0 0 1 10 10V44Z', fill: main, stroke: PAPER, strokeWidth: 2 },
    box(4, 96, 92, 24, 8, { fill: dark }),
    words(titleOf(TABLE_WORDS.down, language), 50, 108, 17, WHITE, { room: 84 }),
  ])
}

/** Drawn on the left card of a pair, and reaching across to the right one. */
export const pairLink = (language: Language): Drawing =>
  cardDrawing([
    box(78, 71, 54, 26, 13, { fill: '#ffd9e8', stroke: '#b02a6b', strokeWidth: 2.5 }),
    words(titleOf(TABLE_WORDS.pair, language), 105, 84, 18, INK, { room: 44 }),
  ])
