import type { TableLayout } from '..'
import { cardPieces } from './cards'
import { furniture } from './furniture'
import { markingPieces, stepPieces } from './highlights'
import type { Piece } from './piece'
import type { TableView } from './view'

export type { Badge, Markings, TableView } from './view'

/** Everything that the table shows at rest, from the bottom up. */
export function sceneOf(view: TableView, layout: TableLayout): Piece[] {
  const cards = cardPieces(view, layout)
  const byId = new Map(cards.map((piece) => [piece.id, piece]))
  const pieces = [
    ...furniture(view, layout),
    ...cards,
    ...stepPieces(view, layout, byId),
    ...markingPieces(view, layout, byId),
  ]
  return pieces.sort((a, b) => a.z - b.z)
}
