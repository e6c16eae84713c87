import { animalCard } from '../../art/animal-card'
import { withShadow } from '../../art/card-parts'
import type { Drawing } from '../../art/drawing'
import { cardBack } from '../../art/other-cards'
import { plantCard } from '../../art/plant-card'
import { queueChip } from '../../art/queue'
import { faceDownVeil, fateStamp, pairLink } from '../../art/stamps'
import { isHidden, isPlant, type Card, type Face } from '../../cards'
import type { Fate } from '../../frame'
import type { Colour } from '../../seats'
import type { Language } from '../../text'
import type { CardSpot, TableLayout } from '..'
import { around, centreOf, TALL } from '../geometry'
import { headerLayout } from '../seat'
import { artOf, pieceOf, poseOf, riderOf, Z, type Piece, type Pose } from './piece'
import type { TableView } from './view'

/** An animal that has left the table fades, and keeps its place to be asked about. */
const LOOKS: Record<Fate, Partial<Pose>> = {
  waiting: {},
  hungry: {},
  fed: { alpha: 0.6 },
  scared: { alpha: 0.42, rotation: -6 },
  eaten: { alpha: 0.26 },
}

/** Without the key, so that twins share a texture. */
function faceOf(card: Card): Face | undefined {
  if (isHidden(card)) return undefined
  if (isPlant(card)) return { kind: card.kind, quality: card.quality, points: card.points }
  return { species: card.species, strength: card.strength, meat: card.meat }
}

function drawCard(face: Face | undefined, colour: Colour | undefined, language: Language, strength?: number): Drawing {
  if (!face) return withShadow(cardBack(colour))
  return withShadow(isPlant(face) ? plantCard(face, language) : animalCard(face, colour, language, strength))
}

function originOf({ zone, seat = 0, laid, rect }: CardSpot, layout: TableLayout): Pose | undefined {
  if (zone === 'plant') return poseOf(layout.clearing.deck)
  const { header, hand } = layout.seats[seat]
  if (zone === 'hand') return poseOf(headerLayout(header).deck)
  if (zone !== 'laid' || laid?.fate === 'eaten') return undefined
  const width = Math.min(rect.width, hand.height / TALL) * 0.8
  return poseOf(around(centreOf(hand), width, width * TALL))
}

function chipPiece({ frame, players }: TableView, spot: CardSpot, layout: TableLayout): Piece {
  const index = frame.queue.findIndex(({ card }) => card.key === spot.card.key)
  const { card, seat, side, strength, partner } = frame.queue[index]
  const now = index === frame.feeding
  const fate = spot.laid?.fate ?? 'waiting'
  const look = { species: card.species, strength, paired: Boolean(partner), now, fate }
  const from = centreOf(layout.seats[seat][side])
  const piece = pieceOf(spot.id, spot.rect, Z.card + (now ? 1 : 0), queueChip, look, players[seat].colour)
  return { ...piece, alpha: now || fate === 'waiting' ? 1 : 0.62, origin: { ...poseOf(spot.rect), ...from } }
}

function piecesAt(view: TableView, spot: CardSpot, layout: TableLayout): Piece[] {
  if (spot.zone === 'queue') return [chipPiece(view, spot, layout)]
  const { id, card, laid, rect } = spot
  const { players, language, badges } = view
  const colour = isPlant(card) ? undefined : players[card.owner].colour
  const piece: Piece = {
    ...poseOf(rect),
    id,
    z: Z.card + spot.layer,
    art: artOf('card', rect, drawCard, faceOf(card), colour, language, laid?.strength),
    origin: originOf(spot, layout),
  }
  if (spot.zone === 'hand' && badges?.[card.key]?.tone === 'selected') piece.y -= 6 * layout.unit
  if (!laid) return [piece]

  Object.assign(piece, LOOKS[laid.fate], { place: `${spot.seat} ${spot.side}`, faceDown: laid.faceDown })
  if (laid.landedOn) piece.rotation = 10
  const pieces = [{ ...piece, outcome: laid.fate === 'eaten' }]
  if (laid.faceDown && !isHidden(card))
    pieces.push({ ...riderOf('veil', piece, piece.z + 0.2, faceDownVeil, colour, language), outcome: false })
  if (laid.fate !== 'waiting')
    pieces.push({ ...riderOf('stamp', piece, Z.card + 75, fateStamp, laid.fate, language), outcome: true })
  return pieces
}

function pairLinks({ frame, language }: TableView, { seats }: TableLayout): Piece[] {
  return frame.seats.flatMap(({ up }, seat) => {
    if (!up?.paired) return []
    const { up: left, down: right } = seats[seat]
    const between = { x: (left.x + left.width + right.x) / 2, y: left.y + left.height * 0.58 }
    const area = around(between, left.width * 0.56, left.width * 0.28)
    return [{ ...pieceOf(`pair:${seat}`, area, Z.card + 76, pairLink, language), outcome: true }]
  })
}

export const cardPieces = (view: TableView, layout: TableLayout): Piece[] => [
  ...layout.cards.flatMap((spot) => piecesAt(view, spot, layout)),
  ...pairLinks(view, layout),
]
