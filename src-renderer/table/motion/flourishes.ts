import type { Point } from '@shared/picture/geometry'
import { Z, type Piece } from '@shared/picture/layout/scene/piece'
import { hump, progress, smooth, wave, type Span } from './easing'

/** Adds character to a plain tween. At times 0 and 1 it leaves the piece where it is. */
export type Flourish = (piece: Piece, time: number) => Piece

interface Offset {
  /** In pixels. */
  x?: number
  y?: number
  /** In heights of the piece. */
  up?: number
  grow?: number
  turn?: number
}

const flourish =
  (span: Span, offset: (time: number, piece: Piece) => Offset, aloft = false): Flourish =>
  (piece, time) => {
    const local = progress(time, span)
    if (local === 0 || local === 1) return piece
    const { x = 0, y = 0, up = 0, grow = 0, turn = 0 } = offset(local, piece)
    return {
      ...piece,
      x: piece.x + x,
      y: piece.y + y - up * piece.height,
      width: piece.width * (1 + grow),
      height: piece.height * (1 + grow),
      rotation: piece.rotation + turn,
      z: piece.z + (aloft ? Z.moving + 50 : 0),
    }
  }

const towards = (piece: Piece, goal: Point, share: number): Point => ({
  x: (goal.x - piece.x) * share,
  y: (goal.y - piece.y) * share,
})

/** Out to 1 at `turn`, and back. */
const thereAndBack = (time: number, turn: number): number => smooth(time < turn ? time / turn : (1 - time) / (1 - turn))

export const shake = flourish([0.35, 1], (t, { width }) => ({
  x: wave(t, 3) * hump(t) * width * 0.11,
  turn: wave(t, 3) * hump(t) * 4,
}))

export const pulse = (span: Span): Flourish => flourish(span, (t) => ({ grow: hump(t) * 0.14 }))

export const flutter = (victim: Point): Flourish =>
  flourish(
    [0, 1],
    (t, piece) => ({
      ...towards(piece, victim, thereAndBack(t, 0.5) * 0.85),
      up: hump(t) * (0.2 + 0.1 * wave(t, 5)),
      grow: -0.3 * hump(t),
      turn: wave(t, 5) * hump(t) * 18,
    }),
    true,
  )

export const sag = flourish([0.5, 1], (t) => ({ up: -0.08 * hump(t), grow: -0.1 * hump(t) }))

export const hiss = flourish([0.1, 0.7], (t) => ({ grow: hump(t) * 0.25, turn: wave(t, 3) * hump(t) * 13 }), true)

/** Jumps with fright as it runs. */
export const flee = flourish([0.25, 1], (t) => ({ up: Math.abs(wave(t, 1.5)) * 0.25, turn: hump(t) * 16 }), true)

/** Crouches, then leaps in a high arc. */
export const pounce = (prey: Point): Flourish =>
  flourish(
    [0, 0.95],
    (t, piece) => {
      const crouch = hump(progress(t, [0, 0.2]))
      const leap = hump(progress(t, [0.16, 0.5]))
      const reach = smooth(progress(t, [0.16, 0.5])) - smooth(progress(t, [0.6, 1]))
      const { x, y } = towards(piece, prey, reach)
      return { x, y, up: leap * 0.5 - crouch * 0.06, grow: leap * 0.35 - crouch * 0.12, turn: Math.sign(x) * leap * 18 }
    },
    true,
  )

/** Dives along one side of a loop and climbs back along the other. */
export const swoop = (prey: Point): Flourish =>
  flourish(
    [0, 1],
    (t, piece) => {
      const { x, y } = towards(piece, prey, hump(t) ** 2)
      const bank = wave(t, 1) * hump(t)
      return { x, y, up: bank * 0.8, grow: Math.abs(bank) * 0.45, turn: bank * -28 }
    },
    true,
  )

export const reach = (goal: Point, share: number, span: Span): Flourish =>
  flourish(span, (t, piece) => ({ ...towards(piece, goal, thereAndBack(t, 0.5) * share), grow: hump(t) * 0.06 }), true)

export const toddle = (goal: Point, share: number): Flourish =>
  flourish(
    [0, 0.9],
    (t, piece) => ({
      ...towards(piece, goal, thereAndBack(t, 0.5) * share),
      up: Math.abs(wave(t, 2)) * 0.14,
      turn: wave(t, 2) * 7,
    }),
    true,
  )

export const toss = (span: Span): Flourish =>
  flourish(span, (t) => ({ up: hump(t) * 0.3, grow: hump(t) * 0.35, turn: hump(t) * 10 }))
