import { animalCard, perchedBat } from '../../art/animal-card'
import { withShadow } from '../../art/card-parts'
import type { Drawing } from '../../art/drawing'
import { cardBack } from '../../art/other-cards'
import { NAME_STRIP, plantCard } from '../../art/plant-card'
import { queueChip } from '../../art/queue'
import { faceDownVeil, fateStamp, pairLink } from '../../art/stamps'
import { isHidden, isPlant } from '../../../game/cards'
import type { Fate } from '../../../game/frame'
import type { Colour } from '../../../game/seats'
import { keysIn } from '../../../game/steps'
import type { CardSpot, TableLayout } from '..'
import { around, centreOf, TALL } from '../../geometry'
import { headerLayout } from '../seat'
import { artOf, pieceOf, poseOf, riderOf, Z, type Art, type Piece, type Pose } from './piece'
import type { TableView } from './view'

/** An animal that has left the table fades, and keeps its place to be asked about. */
const LOOKS: Record<Fate, Partial<Pose>> = {
  waiting: {},
  hungry: {},
  fed: { alpha: 0.6 },
  scared: { alpha: 0.42, rotation: -6 },
  eaten: { alpha: 0.26 },
}

const drawBack = (colour: Colour): Drawing => withShadow(cardBack(colour))
const drawPlant: typeof plantCard = (...inputs) => withShadow(plantCard(...inputs))
const drawAnimal: typeof animalCard = (...inputs) => withShadow(animalCard(...inputs))

/** Made from the face without its key, so that twins share a texture. */
function artAt({ card, laid, zone, rect, showing }: CardSpot, { players, language }: TableView): Art {
  if (isPlant(card)) {
    const { key, ...face } = card
    return artOf('plant', rect, drawPlant, face, language, zone === 'plant' && showing.width < rect.width * NAME_STRIP)
  }
  const { colour } = players[card.owner]
  if (isHidden(card)) return artOf('back', rect, drawBack, colour)
  if (laid?.landedOn) return artOf('bat', rect, perchedBat, colour)
  const { key, owner, ...face } = card
  return artOf('animal', rect, drawAnimal, face, colour, language, laid?.strength)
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
  return { ...piece, alpha: now || fate === 'waiting' ? 1 : 0.7, origin: { ...poseOf(spot.rect), ...from } }
}

function piecesAt(view: TableView, spot: CardSpot, layout: TableLayout): Piece[] {
  if (spot.zone === 'queue') return [chipPiece(view, spot, layout)]
  const { id, card, laid, rect } = spot
  const { players, language, badges, step } = view
  const piece: Piece = {
    ...poseOf(rect),
    id,
    z: Z.card + spot.layer,
    art: artAt(spot, view),
    origin: originOf(spot, layout),
  }
  if (spot.zone === 'hand' && badges?.[card.key]?.tone === 'selected') piece.y -= 5 * layout.unit
  // A marked card comes out from under its pile.
  if (spot.zone === 'food' && badges?.[card.key]) piece.z = Z.card + 59
  if (!laid) return [piece]

  const { fate, faceDown } = laid
  Object.assign(piece, LOOKS[fate], { place: `${spot.seat} ${spot.side}`, faceDown, outcome: fate === 'eaten' })
  if (laid.landedOn) piece.round = true
  if (fate === 'fed' && step && keysIn(step).includes(card.key)) piece.alpha = 1
  const pieces = [piece]
  if (faceDown && !isHidden(card)) {
    pieces.push(riderOf('veil', piece, piece.z + 0.2, faceDownVeil, players[laid.card.owner].colour, language))
  }
  if (fate !== 'waiting')
    pieces.push({ ...riderOf('stamp', piece, Z.card + 75, fateStamp, fate, language), outcome: true })
  if (laid.paired && spot.side === 'up') {
    const link = riderOf('pair', piece, Z.card + 76, pairLink, language)
    pieces.push({ ...link, art: { ...link.art, bleed: piece.width * 0.36 }, outcome: true })
  }
  return pieces
}

export const cardPieces = (view: TableView, layout: TableLayout): Piece[] =>
  layout.cards.flatMap((spot) => piecesAt(view, spot, layout))
