import type { Rect } from '@shared/picture/geometry'
import { Z, type Piece, type Pose } from '@shared/picture/layout/scene/piece'
import type { Step } from '@shared/game/steps'
import { cuesOf, type Cues } from './cues'
import { hump, mix, overshoot, progress, smooth, type Span } from './easing'

/** `leaving` marks a piece that is in no scene any more, and is only fading. */
export type Shown = Piece & { leaving?: boolean }

/** The picture at a time from 0 to 1. At 1 it is the new scene itself. */
export type Transition = (time: number) => readonly Shown[]

type Track = (time: number) => Shown

const WHOLE: Span = [0, 0.85]
const EARLY: Span = [0, 0.25]
const LATE: Span = [0.68, 1]

const placeBetween = (from: Rect, to: Rect, share: number): Rect => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  width: mix(from.width, to.width, share),
  height: mix(from.height, to.height, share),
})

const between = (from: Pose, to: Pose, share: number): Pose => ({
  ...placeBetween(from, to, share),
  rotation: mix(from.rotation, to.rotation, share),
  alpha: mix(from.alpha, to.alpha, share),
})

/** A card that travels passes over the others. */
function travelling(from: Pose, to: Piece, local: number): Piece {
  const far = to.z >= Z.card && Math.hypot(to.x - from.x, to.y - from.y) > to.width * 0.75
  return { ...to, ...between(from, to, smooth(local)), z: to.z + (far && local > 0 && local < 1 ? Z.moving : 0) }
}

function moving(from: Piece, to: Piece, span: Span): Track {
  const flips = from.place !== undefined && from.place === to.place && from.faceDown !== to.faceDown
  return (time) => {
    const local = progress(time, span)
    const piece = travelling(from, to, local)
    if (local === 0) piece.z = from.z
    if (from.on && to.on) piece.on = { ...to.on, ...placeBetween(from.on, to.on, smooth(local)) }
    if (from.count && to.count) {
      const value = Math.round(mix(from.count.value, to.count.value, progress(time, LATE)))
      const grow = 1 + (from.count.value === to.count.value ? 0 : 0.3 * hump(progress(time, LATE)))
      const size = { width: piece.width * grow, height: piece.height * grow }
      return { ...piece, ...size, art: to.count.art(value), count: { ...to.count, value } }
    }
    if (flips) {
      piece.width *= Math.abs(Math.cos(Math.PI * smooth(local)))
      piece.height *= 1 + 0.12 * hump(local)
    }
    // A growing card takes its larger, sharper art at once.
    const grows = !flips && local > 0 && to.art.width > from.art.width * 1.1
    return local < 0.5 && !grows ? { ...piece, art: from.art, faceDown: from.faceDown } : piece
  }
}

function entering(piece: Piece, span: Span, pops: boolean): Track {
  return (time) => {
    const local = progress(time, span)
    const alpha = piece.alpha * Math.min(1, local * 4)
    if (piece.origin) return { ...travelling(piece.origin, piece, local), alpha }
    const grow = pops ? mix(0.6, 1, overshoot(local)) : 1
    return { ...piece, width: piece.width * grow, height: piece.height * grow, alpha }
  }
}

function leaving(piece: Piece, back: boolean): Track {
  const home = back ? piece.origin : undefined
  const isCard = piece.origin !== undefined
  const gone = { ...piece, ...(home ?? (isCard && { width: piece.width * 0.7, height: piece.height * 0.7 })) }
  return (time) => {
    const local = progress(time, isCard ? [0, 0.6] : EARLY)
    return { ...travelling(piece, gone, local), alpha: piece.alpha * (1 - local ** 2), leaving: true }
  }
}

/** Puts glows and tags wherever their cards now are. */
export function carried(pieces: readonly Shown[], resting: ReadonlyMap<string, Piece>): Shown[] {
  const byId = new Map(pieces.map((piece) => [piece.id, piece]))
  return pieces
    .map((piece) => {
      const { on } = piece
      const card = on && byId.get(on.id)
      if (!card) return piece
      const [x, y] = [card.x + on.x * card.width, card.y + on.y * card.height]
      const [width, height] = [on.width * card.width, on.height * card.height]
      // What lies round a card turns with it, and a label under it stays level.
      const rotation = on.y === 0 ? card.rotation : 0
      const lift = card.z - (resting.get(card.id) ?? card).z
      return { ...piece, x, y, width, height, rotation, z: (resting.get(piece.id) ?? piece).z + lift }
    })
    .sort((a, b) => a.z - b.z)
}

export interface Direction {
  /** The step to act out. Without one, pieces just slide. */
  step?: Step
  back?: boolean
}

/** From whatever is shown now, even half way through another transition, to a scene. */
export function transitionOf(
  shown: readonly Shown[],
  scene: readonly Piece[],
  { step, back = false }: Direction,
): Transition {
  const before = new Map(shown.filter((piece) => !piece.leaving).map((piece) => [piece.id, piece]))
  const after = new Map(scene.map((piece) => [piece.id, piece]))
  const cues: Cues = step ? cuesOf(step, before, after) : new Map()
  const departed = new Set([...before.values()].filter(({ id }) => !after.has(id)))

  const tracks = scene.map((piece): Track => {
    const turned = [...departed].find(
      ({ place, faceDown }) => place && place === piece.place && faceDown !== piece.faceDown,
    )
    if (turned) departed.delete(turned)
    const from = turned ?? before.get(piece.id)
    const { span, flourish } = cues.get(piece.id) ?? {}
    const arrival = piece.outcome ? LATE : piece.origin ? WHOLE : EARLY
    const track = from
      ? moving(from, piece, span ?? (step && piece.outcome ? LATE : WHOLE))
      : entering(piece, span ?? (step ? arrival : WHOLE), Boolean(piece.outcome))
    return flourish ? (time) => flourish(track(time), time) : track
  })
  tracks.push(...[...departed].map((piece) => leaving(piece, back)))

  return (time) =>
    time >= 1
      ? scene
      : carried(
          tracks.map((track) => track(time)),
          after,
        )
}
