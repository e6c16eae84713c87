import { arrow, badgeTag, gainBubble, glow, ring, type ArrowStyle, type Tone } from '../../art/highlights'
import { keysOf, type StepKind } from '../../../game/steps'
import { leftId, type TableLayout } from '..'
import { around, centreOf, rect } from '../../geometry'
import { headerLayout } from '../seat'
import { pieceOf, riderOf, Z, type Piece } from './piece'
import { badgeLabel, type TableView } from './view'

type Cards = ReadonlyMap<string, Piece>

/** Steps in which the actor does something to its targets, so that a still picture needs a trail between them. */
const AIMED: readonly StepKind[] = ['snake', 'hunt', 'strike', 'scavenge']

/** An eaten animal is pointed at where it stood. */
const standing = (cards: Cards, key: string): Piece | undefined => cards.get(leftId(key)) ?? cards.get(key)

const lit = (kind: string, card: Piece | undefined, tone: Tone): Piece[] =>
  card ? [riderOf(kind, card, card.z + 0.5, glow, tone, card.round)] : []

function arrowPiece(id: string, from: Piece, to: Piece, style: ArrowStyle, unit: number): Piece {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const distance = Math.max(1, Math.hypot(dx, dy))
  const [start, end] = [from, to].map(({ width }) => Math.min(width * 0.42, distance * 0.25))
  const length = Math.max(12 * unit, distance - start - end)
  const middle = (start + length / 2) / distance
  const area = around({ x: from.x + dx * middle, y: from.y + dy * middle }, length, 34 * unit)
  const piece = pieceOf(id, area, style === 'trail' ? Z.card + 74 : Z.arrow, arrow, length / unit, style)
  return { ...piece, rotation: (Math.atan2(dy, dx) * 180) / Math.PI }
}

/** Lights the cards that a step is about. */
export function stepPieces({ step }: TableView, { seats, unit }: TableLayout, cards: Cards): Piece[] {
  if (!step || step.kind === 'queue') return []
  const actors = step.actor ? keysOf(step.actor) : []
  const targets = (step.targets ?? []).flatMap(keysOf).filter((key) => !actors.includes(key))
  const tone = step.actor ? 'target' : 'actor'
  const pieces = [
    ...actors.flatMap((key) => lit('actor', standing(cards, key), 'actor')),
    ...targets.flatMap((key) => lit('target', standing(cards, key), tone)),
    ...(step.plants ?? []).flatMap(({ key }) => lit('target', cards.get(key), tone)),
  ]
  if (step.kind === 'leader' || step.kind === 'forage') {
    const token = headerLayout(seats[step.seat].header)[step.kind]
    pieces.push({ ...pieceOf(`token-glow:${step.kind}`, token, Z.token + 1, glow, 'actor'), outcome: true })
  }
  const actor = standing(cards, actors[0])
  for (const key of AIMED.includes(step.kind) ? targets : []) {
    const target = standing(cards, key)
    if (actor && target)
      pieces.push({ ...arrowPiece(`trail:${actor.id} ${key}`, actor, target, 'trail', unit), outcome: true })
  }
  if (step.gain) {
    const { header } = seats[step.gain.seat]
    const { x } = centreOf(headerLayout(header).score)
    const area = rect(x - 23 * unit, header.y + header.height - 3 * unit, 46 * unit, 26 * unit)
    pieces.push({ ...pieceOf(`gain:${actors[0]}`, area, Z.label, gainBubble, step.gain.points), outcome: true })
  }
  return pieces
}

/** Choices, badges, rings and arrows. A key that is not on the table is left out. */
export function markingPieces(view: TableView, { unit }: TableLayout, cards: Cards): Piece[] {
  const { pickable = [], badges = {}, shapes = [], language } = view
  const pieces = pickable.flatMap((key) => (badges[key] ? [] : lit('choice', standing(cards, key), 'choice')))
  for (const [key, badge] of Object.entries(badges)) {
    const card = standing(cards, key)
    if (!badge || !card) continue
    const tag = riderOf('tag', card, Z.label + 1, badgeTag, badge.tone, badgeLabel(badge, language))
    pieces.push(riderOf('badge', card, card.z + 0.6, glow, badge.tone, card.round), tag)
  }
  for (const shape of shapes) {
    const from = standing(cards, shape.from)
    const to = standing(cards, shape.to ?? shape.from)
    if (!from || !to) continue
    pieces.push(
      from === to
        ? riderOf('ring', from, Z.arrow, ring)
        : arrowPiece(`arrow:${from.id} ${to.id}`, from, to, 'drawn', unit),
    )
  }
  return [...new Map(pieces.map((piece) => [piece.id, piece])).values()]
}
