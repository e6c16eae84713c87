import { animalCard, meatCard, smallAnimalCard, type Change } from '../../art/animal-card'
import { withShadow } from '../../art/card-parts'
import type { Drawing } from '../../art/drawing'
import { faceDownEdge } from '../../art/highlights'
import { cardBack, tuckedCard } from '../../art/other-cards'
import { plantCard } from '../../art/plant-card'
import { isHidden, isPlant } from '../../../game/cards'
import type { Colour } from '../../../game/seats'
import type { CardSpot, TableLayout } from '..'
import { artOf, edgingOf, poseOf, Z, type Art, type Piece, type Pose } from './piece'
import { isMarked, type TableView } from './view'

const drawBack = (colour: Colour): Drawing => withShadow(cardBack(colour))
const drawPlant: typeof plantCard = (...inputs) => withShadow(plantCard(...inputs))
const drawAnimal: typeof animalCard = (...inputs) => withShadow(animalCard(...inputs))
const drawSmall: typeof smallAnimalCard = (...inputs) => withShadow(smallAnimalCard(...inputs))

/** Made from the face without its key, so that twins share a texture. */
function artAt(spot: CardSpot, view: TableView, { shape }: TableLayout): Art {
  const { card, laid, zone, rect, tucked, copies } = spot
  const { players, language } = view
  if (isHidden(card)) return artOf('back', rect, drawBack, players[card.owner].colour)
  if (tucked && (zone === 'food' || isMarked(view, card.key)))
    return artOf('tucked', rect, tuckedCard, isPlant(card) ? card.kind : card.species)
  if (isPlant(card)) {
    const { key, ...face } = card
    return artOf('plant', rect, drawPlant, face, language, copies ?? 1)
  }
  const { key, owner, ...face } = card
  const { colour } = players[owner]
  if (tucked) return artOf('back', rect, drawBack, colour)
  if (zone === 'food' && rect.width < shape.fullCard) return artOf('meat', rect, meatCard, face, colour)
  const change: Change = laid?.strength === undefined ? {} : { strength: laid.strength, weakened: !laid.paired }
  return rect.width < shape.fullCard
    ? artOf('small', rect, drawSmall, face, colour, change)
    : artOf('animal', rect, drawAnimal, face, colour, language, change)
}

function originOf({ zone, seat = 0, id, card }: CardSpot, { seats, clearing }: TableLayout): Pose | undefined {
  if (zone === 'plant') return clearing && poseOf(clearing.deck)
  const { deck, hand } = seats[seat].strip
  if (zone === 'hand') return poseOf(deck ?? hand)
  return zone === 'laid' && id === card.key ? poseOf(hand) : undefined
}

/** Those that are out of the round step into the shade, and the scared lean away. */
function postureOf({ laid, role }: CardSpot): Partial<Pose> {
  if (role === 'actor' || role === 'meal') return {}
  if (laid?.fate === 'scared') return { rotation: 4, alpha: 0.8 }
  if (laid?.fate === 'eaten') return { alpha: 0.45 }
  return laid?.fate === 'fed' ? { alpha: 0.8 } : {}
}

/** How many cards of a pile are drawn. The one under the top shows while the top one is on its way. */
const DRAWN_OF_PILE = 2

function piecesAt(view: TableView, spot: CardSpot, layout: TableLayout): Piece[] {
  const { id, card, laid, rect, role, zone, seat = 0, depth = 0, tucked } = spot
  const marked = isMarked(view, card.key)
  if (zone === 'food' && depth >= DRAWN_OF_PILE && !marked) return []
  // A marked card comes out from under its pile.
  const z = role === 'actor' ? Z.stage + 1 : role === 'meal' ? Z.stage : Z.card + (marked ? 1 : -depth / 100)
  const piece: Piece = Object.assign(poseOf(rect), postureOf(spot), { id, z, art: artAt(spot, view, layout) })
  piece.origin = originOf(spot, layout)
  if (zone === 'hand' && tucked && !layout.seats[seat].strip.deck) piece.alpha = 0
  if (zone !== 'laid' || !laid) return [piece]
  Object.assign(piece, { place: `${seat} ${spot.side}`, faceDown: laid.faceDown, outcome: laid.fate === 'eaten' })
  return laid.faceDown && !isHidden(card) ? [piece, edgingOf('face-down', piece, Z.glow - 1, faceDownEdge)] : [piece]
}

export const cardPieces = (view: TableView, layout: TableLayout): Piece[] =>
  layout.cards.flatMap((spot) => piecesAt(view, spot, layout))
