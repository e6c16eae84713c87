import type { TableLayout } from '..'
import { cardPieces } from './cards'
import { furniture } from './furniture'
import { markingPieces, stepPieces } from './highlights'
import { toPixels, type Piece } from './piece'
import { stagePieces } from './stage'
import { tagPieces } from './tags'
import type { TableView } from './view'

export type { Badge, Markings, TableView } from './view'

/** Everything that the table shows at rest, in pixels, from the bottom up. */
export function sceneOf(view: TableView, layout: TableLayout): Piece[] {
  const cards = cardPieces(view, layout)
  const byId = new Map(cards.map((piece) => [piece.id, piece]))
  const pieces = [
    ...furniture(view, layout),
    ...cards,
    ...stagePieces(view, layout),
    ...tagPieces(view, layout, byId),
    ...stepPieces(view, layout, byId),
    ...markingPieces(view, byId),
  ]
  for (const piece of pieces) toPixels(piece, layout.unit)
  return pieces.sort((a, b) => a.z - b.z)
}
