import { withShadow } from '../../art/card-parts'
import {
  deckCount,
  emptyRow,
  emptySlot,
  plantDeck,
  scorePlate,
  seatHeader,
  seatMat,
  wholeDeck,
  winnerRibbon,
} from '../../art/furniture'
import { clearingGround, jungle } from '../../art/jungle'
import { tokenCard, type Token } from '../../art/other-cards'
import { queuePlank, roundSign } from '../../art/queue'
import { TABLE_WORDS } from '../../art/words'
import { PLANT_KINDS } from '../../../game/cards'
import { playerWords } from '../../../game/seats'
import type { Language } from '../../../text/text'
import type { TableLayout } from '..'
import { around, centreOf, rect, type Rect } from '../../geometry'
import { foodSpots, handSpots } from '../fans'
import { headerLayout } from '../seat'
import { artOf, pieceOf, Z, type Art, type Piece } from './piece'
import type { TableView } from './view'

/** An area in units, measured from the corner of another. */
const within = (outer: Rect, { x, y, width, height }: Rect, unit: number): Rect =>
  rect((x - outer.x) / unit, (y - outer.y) / unit, width / unit, height / unit)

function seatPieces({ frame, players, language }: TableView, { seats, unit }: TableLayout, seat: number): Piece[] {
  const { style, mat, header, up, down, food } = seats[seat]
  const { colour } = players[seat]
  const { points, deck, hand, ...laid } = frame.seats[seat]
  const parts = headerLayout(header)
  const onMat = (area: Rect): Rect => within(mat, area, unit)
  const name = playerWords(players[seat])[language]
  const score = (value: number): Art => artOf('score', parts.score, scorePlate, value, Boolean(frame.partialScores))
  const pieces: Piece[] = [
    pieceOf(`mat:${seat}`, mat, Z.mat, seatMat, onMat(mat), colour),
    pieceOf(
      `name:${seat}`,
      header,
      Z.header,
      seatHeader,
      onMat(header),
      onMat(parts.name),
      name,
      colour,
      header.width < mat.width,
    ),
    {
      ...pieceOf(`score:${seat}`, parts.score, Z.header + 1, scorePlate, points, Boolean(frame.partialScores)),
      count: { value: points, art: score },
    },
  ]
  const slots = { up, down, food: foodSpots(food, 1)[0].rect }
  for (const slot of frame.winners ? [] : (['up', 'down', 'food'] as const)) {
    const card = slot === 'food' ? undefined : laid[slot]
    if (card && !card.landedOn) continue
    // A place that no card is going to fill is a bare outline.
    const label = card || (slot !== 'food' && style === 'none') ? '' : TABLE_WORDS[slot][language]
    pieces.push(pieceOf(`slot:${seat} ${slot}`, slots[slot], Z.header, emptySlot, label, colour))
  }
  if (style !== 'none' && hand.length === 0) {
    const [{ rect: undealt }] = handSpots(seats[seat].hand, 1, style)
    pieces.push(pieceOf(`deck:${seat}`, undealt, Z.header + 1, wholeDeck, deck, colour))
  } else if (style !== 'none') pieces.push(pieceOf(`deck:${seat}`, parts.deck, Z.header + 1, deckCount, deck, colour))
  if (frame.winners?.includes(seat)) {
    const area = around({ x: (up.x + down.x + down.width) / 2, y: centreOf(up).y }, up.width * 2.1, up.height)
    pieces.push({ ...pieceOf(`winner:${seat}`, area, Z.label, winnerRibbon, language), outcome: true })
  }
  return pieces
}

const drawToken = (token: Token, language: Language) => withShadow(tokenCard(token, language))

function tokens({ frame: { leader, forager }, language }: TableView, { seats, clearing }: TableLayout): Piece[] {
  const forage = forager === undefined ? clearing.forage : headerLayout(seats[forager].header).forage
  const pieces = [pieceOf('token:forage', forage, Z.token, drawToken, 'forage', language)]
  // A lesson may ask who leads, and so name no seat.
  if (!seats[leader]) return pieces
  return [
    ...pieces,
    pieceOf('token:leader', headerLayout(seats[leader].header).leader, Z.token, drawToken, 'leader', language),
  ]
}

function queuePieces({ frame, language }: TableView, { queue, unit }: TableLayout): Piece[] {
  if (!queue) return []
  const { sign, plank, title } = queue
  const pieces = [pieceOf('round', sign, Z.mat, roundSign, within(sign, sign, unit), frame.round, language)]
  if (frame.queue.length === 0) return pieces
  return [...pieces, pieceOf('plank', plank, Z.mat, queuePlank, within(plank, plank, unit), title / unit, language)]
}

/** All that is not a playing card. */
export function furniture(view: TableView, layout: TableLayout): Piece[] {
  const { size, unit, clearing } = layout
  const whole = rect(0, 0, size.width, size.height)
  const backdrop = pieceOf('backdrop', whole, Z.backdrop, jungle, within(whole, whole, unit))
  return [
    { ...backdrop, art: { ...backdrop.art, bleed: 0, opaque: true } },
    pieceOf('ground', clearing.ground, Z.ground, clearingGround, within(clearing.ground, clearing.ground, unit)),
    ...PLANT_KINDS.map((kind) => pieceOf(`row:${kind}`, clearing.rows[kind], Z.mat, emptyRow, kind)),
    pieceOf('plant-deck', clearing.deck, Z.header, plantDeck, view.frame.plantDeck),
    ...layout.seats.flatMap((_, seat) => seatPieces(view, layout, seat)),
    ...tokens(view, layout),
    ...queuePieces(view, layout),
  ]
}
