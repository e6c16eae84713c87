import { arrow, glow, ring, type Tone } from '../../art/highlights'
import { gainBubble } from '../../art/queue'
import { keysOf } from '../../../game/steps'
import { leftId, type TableLayout } from '..'
import { around, centreOf } from '../../geometry'
import { edgingOf, pieceOf, poseOf, Z, type Piece } from './piece'
import type { TableView } from './view'

type Cards = ReadonlyMap<string, Piece>

/** An eaten animal is pointed at among the others, not in its pile. */
const standing = (cards: Cards, key: string): Piece | undefined => cards.get(leftId(key)) ?? cards.get(key)

const lit = (kind: string, card: Piece | undefined, tone: Tone, z = Z.glow): Piece[] =>
  card && card.alpha > 0 ? [edgingOf(kind, card, z, glow, tone)] : []

/** From the edge of one card to the edge of the other. */
function arrowPiece(from: Piece, to: Piece): Piece {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const distance = Math.max(1, Math.hypot(dx, dy))
  const [start, end] = [from, to].map(
    ({ width, height }) => Math.min(width / Math.abs(dx || 1), height / Math.abs(dy || 1)) * distance * 0.48,
  )
  const length = Math.max(24, distance - start - end)
  const middle = (start + distance - end) / 2 / distance
  const area = around({ x: from.x + dx * middle, y: from.y + dy * middle }, length, 34)
  const piece = pieceOf(`arrow:${from.id} ${to.id}`, area, Z.arrow, arrow, length)
  return { ...piece, rotation: (Math.atan2(dy, dx) * 180) / Math.PI }
}

/** Lights the cards that a step is about, and sends its points to the score. */
export function stepPieces({ step }: TableView, { seats, stage }: TableLayout, cards: Cards): Piece[] {
  if (!step || step.kind === 'queue') return []
  const actors = step.actor ? keysOf(step.actor) : []
  const targets = [...(step.targets ?? []).flatMap(keysOf), ...(step.plants ?? []).map(({ key }) => key)]
  const tone = step.actor ? 'target' : 'actor'
  const pieces = [
    ...actors.flatMap((key) => lit('actor', standing(cards, key), 'actor')),
    ...targets.flatMap((key) => (actors.includes(key) ? [] : lit('target', standing(cards, key), tone))),
  ]
  const area = step.gain && seats[step.gain.seat].strip.gain
  if (!step.gain || !area) return pieces
  const bubble = pieceOf(`gain:${step.gain.cards[0]?.key}`, area, Z.label, gainBubble, step.gain.points)
  const origin = stage?.deed && { ...poseOf(area), ...centreOf(stage.deed) }
  return [...pieces, { ...bubble, origin, outcome: true }]
}

/** Choices, badges, rings and arrows. A key that is not on the table is left out. */
export function markingPieces({ pickable = [], badges = {}, shapes = [] }: TableView, cards: Cards): Piece[] {
  const pieces = pickable.flatMap((key) => (badges[key] ? [] : lit('choice', standing(cards, key), 'choice')))
  for (const [key, badge] of Object.entries(badges)) {
    if (badge) pieces.push(...lit('badge', standing(cards, key), badge.tone, Z.glow + 0.5))
  }
  for (const shape of shapes) {
    const from = standing(cards, shape.from)
    const to = standing(cards, shape.to ?? shape.from)
    if (from && to) pieces.push(from === to ? edgingOf('ring', from, Z.glow + 1, ring) : arrowPiece(from, to))
  }
  return [...new Map(pieces.map((piece) => [piece.id, piece])).values()]
}
