import { titleOf } from '../../art/card-parts'
import { ownerTag, tag, type TagLook } from '../../art/tags'
import { FATE_WORDS, TABLE_WORDS } from '../../art/words'
import { isHidden, isPlant } from '../../../game/cards'
import { keysOf, type Step } from '../../../game/steps'
import type { Text } from '../../../text/text'
import { leftId, type CardSpot, type TableLayout } from '..'
import type { Rect } from '../../geometry'
import { carriedBy, pieceOf, sizeOf, Z, type Piece } from './piece'
import { badgeLabel, ownerName, type TableView } from './view'

type Label = [look: TagLook, text?: string]

/** What a step makes of an animal that it acts on. */
function effectOn(key: string, step: Step | undefined, word: (text: Text) => string): Label | undefined {
  const index = step?.targets?.findIndex((target) => keysOf(target).includes(key)) ?? -1
  if (!step || index < 0) return undefined
  if (step.kind === 'tie') return ['actor', String(index + 1)]
  if (step.kind === 'bat') return ['target', `${step.before} › ${step.targets[0].strength}`.replaceAll('-', '−')]
  return step.kind === 'pair-safe' ? ['target', word(TABLE_WORDS.safe)] : undefined
}

/** A badge comes first, then what is highlight to the card, then whose it is. */
function labelOf(spot: CardSpot, view: TableView, layout: TableLayout): Label | 'owner' | undefined {
  const { card, laid, role } = spot
  const word = (text: Text): string => titleOf(text, view.language)
  const stoodElsewhere = spot.zone === 'food' && layout.cards.some(({ id }) => id === leftId(card.key))
  const badge = stoodElsewhere ? undefined : view.badges?.[card.key]
  const text = badge && (badgeLabel(badge, view.language) ?? (badge.tone === 'hint' ? '!' : undefined))
  if (badge && (text || badge.tone !== 'selected')) return [badge.tone, text]
  if (!laid || isHidden(card) || isPlant(card)) return undefined
  if (role === 'actor' || role === 'meal')
    return laid.paired && spot.side === 'down' ? ['plain', word(TABLE_WORDS.pair)] : 'owner'
  const effect = effectOn(card.key, view.step, word)
  if (effect) return effect
  if (laid.fate !== 'waiting') return [laid.fate, word(FATE_WORDS[laid.fate])]
  if (spot.next && !layout.queue?.flag) return ['actor', word(TABLE_WORDS.next)]
  if (laid.faceDown) return ['plain', word(TABLE_WORDS.down)]
  if (laid.paired && (spot.side === 'down' || !role)) return ['plain', word(TABLE_WORDS.pair)]
  if (laid.landedOn) return ['plain', word(TABLE_WORDS.done)]
  return role && 'owner'
}

export const ownerPiece = (id: string, area: Rect, seat: number, view: TableView): Piece =>
  pieceOf(id, area, Z.label, ownerTag, sizeOf(area), view.players[seat].colour, ownerName(view, seat))

/** Each card's one label, in the room that the layout has kept for it. */
export function tagPieces(view: TableView, layout: TableLayout, cards: ReadonlyMap<string, Piece>): Piece[] {
  return layout.cards.flatMap((spot) => {
    const card = cards.get(spot.id)
    const label = card && card.alpha > 0 && labelOf(spot, view, layout)
    if (!label) return []
    const owner = 'owner' in spot.card ? spot.card.owner : 0
    const piece =
      label === 'owner'
        ? ownerPiece(`owner:${spot.id}`, spot.tag, owner, view)
        : { ...pieceOf(`tag:${spot.id}`, spot.tag, Z.label, tag, sizeOf(spot.tag), ...label), outcome: true }
    return [carriedBy(card, { ...piece, z: card.z + 2 })]
  })
}
