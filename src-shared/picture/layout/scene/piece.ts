import type { Drawing } from '../../art/drawing'
import { centreOf, type Point, type Rect, type Size } from '../../geometry'

/** A drawing at one size in pixels. Equal keys draw alike, so it is drawn only when no texture of it is at hand. */
export interface Art extends Size {
  key: string
  /** How far shadows and glows may reach past the edges. */
  bleed: number
  /** It covers every pixel, so it can be copied instead of blended. */
  opaque?: boolean
  draw: () => Drawing
}

/** `x` and `y` are the centre. */
export interface Pose extends Point, Size {
  /** Degrees, clockwise. */
  rotation: number
  alpha: number
}

/** One flat thing on the table. Its `id` follows it from scene to scene. */
export interface Piece extends Pose {
  id: string
  art: Art
  z: number
  /** The id of the card that carries it. */
  on?: string
  /** Where it comes from when it joins the table, and returns to on a step back. */
  origin?: Pose
  /** Names the place of a laid card, whose id changes when a back turns out to be a face. */
  place?: string
  faceDown?: boolean
  /** A disc rather than a card. */
  round?: boolean
  /** A number that counts towards its value. */
  count?: { value: number; art: (value: number) => Art }
  /** Tells the outcome of a step, so it appears last. */
  outcome?: boolean
}

export const Z = {
  backdrop: 0,
  ground: 1,
  mat: 2,
  header: 3,
  card: 10,
  token: 100,
  label: 110,
  moving: 200,
  arrow: 500,
}

export const poseOf = (area: Rect): Pose => ({
  ...centreOf(area),
  width: area.width,
  height: area.height,
  rotation: 0,
  alpha: 1,
})

const BLEED = 0.12

/** The art of `draw(...inputs)`, keyed by those inputs so that the key cannot miss one. */
export function artOf<Inputs extends unknown[]>(
  name: string,
  { width, height }: Size,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Art {
  const key = `${name} ${width.toFixed(1)} ${height.toFixed(1)} ${JSON.stringify(inputs)}`
  return { key, width, height, bleed: Math.min(width, height) * BLEED, draw: () => draw(...inputs) }
}

export function pieceOf<Inputs extends unknown[]>(
  id: string,
  area: Rect,
  z: number,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Piece {
  const [kind] = id.split(':')
  return { id, z, ...poseOf(area), art: artOf(kind, area, draw, ...inputs) }
}

/** Something that lies on a card, in the card's own 100 by 140, and moves with it. */
export function riderOf<Inputs extends unknown[]>(
  kind: string,
  card: Piece,
  z: number,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Piece {
  const { x, y, width, height, rotation } = card
  const art = { ...artOf(kind, card, draw, ...inputs), bleed: Math.min(width, height) * 0.22 }
  return { id: `${kind}:${card.id}`, on: card.id, x, y, width, height, rotation, alpha: 1, z, art }
}
