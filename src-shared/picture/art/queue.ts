import type { Size } from '../geometry'
import type { Colour } from '../../game/seats'
import { signed } from '../../text/numbers'
import { box, disc, group, line, words, type Drawing } from './drawing'
import { TONES } from './highlights'
import { GOLD, INK, SEAT_COLOURS, WHITE } from './palette'
import { picture } from './pictures'
import { seatMark } from './seat-marks'
import { CROSS } from './tags'

// The signs of the feeding queue and of its stage.

export const nextFlag = (label: string): Drawing => ({
  width: 78,
  height: 28,
  marks: [
    {
      path: 'M11 0H67a11 11 0 0 1 0 22H45L39 27 33 22H11a11 11 0 0 1 0-22Z',
      fill: WHITE,
      stroke: INK,
      strokeWidth: 1.6,
    },
    words(label, 39, 11, 19, INK, { room: 66 }),
  ],
})

/** Points towards the head of the queue, or links two cards that go together. */
export const joint = (linked: boolean): Drawing => ({
  width: 12,
  height: 24,
  marks: [linked ? line('M2 12H10M6 8V16', '#8a1c52', 3.2) : line('M9 5 3 12 9 19', '#7a5220', 3.4)],
})

/** From the actor to what it acts on, under what comes of it. A `foiled` deed is crossed out. */
export const deedArrow = (outcome: string, foiled: boolean): Drawing => ({
  width: 44,
  height: 66,
  marks: [
    { path: 'M4 37H22V28L41 44 22 60V51H4Z', fill: foiled ? '#b9a988' : TONES.target, stroke: WHITE, strokeWidth: 2 },
    foiled
      ? group({ x: 21, y: 14, scale: 1.6 }, [line(CROSS, TONES.wrong, 3)])
      : words(outcome, 21, 13, 28, INK, { room: 42 }),
  ],
})

/** Stands where the food would have been. */
export const emptyBowl = (label: string): Drawing => ({
  width: 100,
  height: 100,
  marks: [
    { path: 'M12 26H88C88 76 12 76 12 26Z', fill: '#c98f55', stroke: '#74431f', strokeWidth: 3 },
    { path: 'M12 26a38 9 0 1 0 76 0a38 9 0 1 0-76 0Z', fill: '#f7e4c4', stroke: '#74431f', strokeWidth: 3 },
    words(label, 50, 84, 21, INK, { room: 98 }),
  ],
})

export const caption = ({ width, height }: Size, text: string): Drawing => ({
  width,
  height,
  marks: [words(text, width / 2, height / 2, height * 0.72, INK, { room: width })],
})

/** Large to small, as the queue stands. */
export const strongestFirst = (): Drawing => ({
  width: 200,
  height: 80,
  marks: [
    line('M190 73H12M20 67 11 73 20 79', '#a86a00', 3.5),
    picture('elephant', 42, 34, 64),
    picture('buffalo', 104, 42, 48),
    picture('monkey', 150, 48, 36),
    picture('warthog', 184, 53, 26),
  ],
})

/** One seat on the way round from the leader, with the `places` that its tied animals take. */
export function seatInTie(colour: Colour, leads: boolean, places: string): Drawing {
  const { main, dark, ink } = SEAT_COLOURS[colour]
  return {
    width: 56,
    height: 96,
    marks: [
      leads ? picture('crown', 33, 13, 30) : line('M1 48H7M4 44 8 48 4 52', '#7a5220', 2.4),
      group({ opacity: places || leads ? 1 : 0.4 }, [
        disc(33, 48, 20, { fill: main, stroke: dark, strokeWidth: 2 }),
        seatMark(colour, 33, 48, 25, ink),
      ]),
      ...(places
        ? [box(11, 72, 44, 23, 12, { fill: GOLD, stroke: INK }), words(places, 33, 83.5, 18, INK, { room: 40 })]
        : []),
    ],
  }
}

export const gainBubble = (points: number): Drawing => ({
  width: 44,
  height: 27,
  marks: [
    {
      path: 'M12 4H18L22 0 26 4H32a11 11 0 0 1 0 23H12a11 11 0 0 1 0-23Z',
      fill: points < 0 ? WHITE : GOLD,
      stroke: INK,
      strokeWidth: 1.4,
    },
    words(signed(points), 22, 15.5, 22, INK, { room: 38 }),
  ],
})
