import type { Language, Text } from '../../text/text'
import { box, type Drawing, type Mark } from './drawing'
import { shown } from '../../text/edition'

export const CARD_WIDTH = 100
export const CARD_HEIGHT = 140
export const CARD_RADIUS = 10

export const cardDrawing = (marks: Mark[]): Drawing => ({ width: CARD_WIDTH, height: CARD_HEIGHT, marks })

export const cardBase = (fill: string, edge: string): Mark =>
  box(0.75, 0.75, CARD_WIDTH - 1.5, CARD_HEIGHT - 1.5, CARD_RADIUS, { fill, stroke: edge, strokeWidth: 1.5 })

export const titleOf = (text: Text, language: Language): string =>
  shown(text, language).replace(/^./u, (first) => first.toUpperCase())

export const withShadow = (card: Drawing): Drawing =>
  cardDrawing([
    box(-0.5, 2.5, CARD_WIDTH + 2.5, CARD_HEIGHT + 1, 11, { fill: '#2a1a08', opacity: 0.24 }),
    ...card.marks,
  ])
