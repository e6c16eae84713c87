import { rounded, type Drawing } from '../../art/drawing'
import type { Point, Rect, Size } from '../../geometry'
import { editionKey } from '../../../text/edition'

/** A drawing at one size. Equal keys draw alike, so it is drawn only when no texture of it is at hand. */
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
  /** The card that carries it, and where it lies, in widths and heights of that card from its centre. */
  on?: Rect & { id: string }
  /** Where it comes from when it joins the table, and returns to on a step back. */
  origin?: Pose
  /** Names the place of a laid card, whose id changes when a back turns out to be a face. */
  place?: string
  faceDown?: boolean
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
  glow: 8,
  card: 10,
  stage: 50,
  token: 100,
  label: 110,
  moving: 200,
  arrow: 500,
}

export const poseOf = ({ x, y, width, height }: Rect): Pose => ({
  x: x + width / 2,
  y: y + height / 2,
  width,
  height,
  rotation: 0,
  alpha: 1,
})

const BLEED = 5

/** The art of `draw(...inputs)`, keyed by those inputs so that the key cannot miss one. */
export function artOf<Inputs extends unknown[]>(
  name: string,
  { width, height }: Size,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Art {
  const key = `${name} ${Math.round(width * 10)} ${Math.round(height * 10)} ${JSON.stringify(inputs)}${editionKey()}`
  return { key, width, height, bleed: BLEED, draw: () => draw(...inputs) }
}

export function pieceOf<Inputs extends unknown[]>(
  id: string,
  area: Rect,
  z: number,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Piece {
  const [kind] = id.split(':')
  return Object.assign(poseOf(area), { id, z, art: artOf(kind, area, draw, ...inputs) })
}

/** Makes a piece move with a card. */
export function carriedBy(card: Piece, piece: Piece): Piece {
  const { id, x, y, width, height } = card
  const on = {
    id,
    x: (piece.x - x) / width,
    y: (piece.y - y) / height,
    width: piece.width / width,
    height: piece.height / height,
  }
  return Object.assign(piece, { on })
}

/** Something that shows round the edge of a card, drawn in the card's own 100 by 140. */
export function edgingOf<Inputs extends unknown[]>(
  kind: string,
  card: Piece,
  z: number,
  draw: (...inputs: Inputs) => Drawing,
  ...inputs: Inputs
): Piece {
  const { x, y, width, height, rotation } = card
  const art = { ...artOf(kind, card, draw, ...inputs), bleed: width * 0.14 }
  return carriedBy(card, { id: `${kind}:${card.id}`, x, y, width, height, rotation, alpha: 1, z, art })
}

/** For a drawing that takes a size: its place is left out, so that equal sizes share their art. */
export const sizeOf = ({ width, height }: Size): Size => ({ width: rounded(width), height: rounded(height) })

function artInPixels({ key, width, height, bleed, opaque, draw }: Art, unit: number): Art {
  return { key: `${unit} ${key}`, width: width * unit, height: height * unit, bleed: bleed * unit, opaque, draw }
}

function scalePose(pose: Pose, unit: number): void {
  pose.x *= unit
  pose.y *= unit
  pose.width *= unit
  pose.height *= unit
}

/** Takes a new piece from the layout's units to pixels. In place, since copying every piece would slow a jump. */
export function toPixels(piece: Piece, unit: number): void {
  const { origin, count } = piece
  scalePose(piece, unit)
  if (origin) scalePose(origin, unit)
  piece.art = artInPixels(piece.art, unit)
  if (count) piece.count = { value: count.value, art: (value) => artInPixels(count.art(value), unit) }
}
