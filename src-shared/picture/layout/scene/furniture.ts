import {
  deckCount,
  emptySlot,
  litMat,
  plantDeck,
  roundSign,
  scorePlate,
  seatHeader,
  seatMat,
  wholeDeck,
  winnerRibbon,
} from '../../art/furniture'
import { clearingGround, jungle } from '../../art/jungle'
import { tokenCoin } from '../../art/other-cards'
import { TABLE_WORDS } from '../../art/words'
import { SIDES } from '../../../game/seats'
import type { TableLayout } from '..'
import { fitted, inset, rect, TALL } from '../../geometry'
import { artOf, pieceOf, sizeOf, Z, type Art, type Piece } from './piece'
import { forageOnStage } from './stage'
import { ownerName, type TableView } from './view'

function seatPieces(view: TableView, layout: TableLayout, seat: number): Piece[] {
  const { frame, players, language, step } = view
  const { mat, strip, body, places, ribbon } = layout.seats[seat]
  const { colour } = players[seat]
  const held = frame.seats[seat]
  const mark = frame.mayBeLower ? '?' : frame.partialScores ? '+' : ''
  const score = (value: number): Art => artOf('score', strip.score, scorePlate, value, mark)
  const room = Math.round(strip.score.x - strip.header.x)
  const pieces: Piece[] = [
    pieceOf(`mat:${seat}`, mat, Z.mat, seatMat, sizeOf(mat), colour),
    pieceOf(
      `name:${seat}`,
      strip.header,
      Z.header,
      seatHeader,
      sizeOf(strip.header),
      room,
      ownerName(view, seat),
      colour,
    ),
    {
      ...pieceOf(`score:${seat}`, strip.score, Z.header + 1, scorePlate, held.points, mark),
      count: { value: held.points, art: score },
    },
  ]
  const acting = step && 'seat' in step ? step.seat : (step?.actor?.seat ?? layout.stage?.seat ?? layout.asked)
  if (acting === seat) pieces.push(pieceOf(`lit:${seat}`, mat, Z.mat - 0.5, litMat, sizeOf(mat)))
  for (const side of SIDES.filter((side) => layout.asked === seat && !held[side])) {
    if (places)
      pieces.push(
        pieceOf(`slot:${seat} ${side}`, places[side].rect, Z.header, emptySlot, TABLE_WORDS[side][language], colour),
      )
  }
  if (layout.undealt) {
    pieces.push(
      pieceOf(`deck:${seat}`, fitted(inset(body, 10), 1 / TALL, 84), Z.header + 1, wholeDeck, held.deck, colour),
    )
  } else if (strip.deck && held.hand.length > 0) {
    pieces.push(pieceOf(`deck:${seat}`, strip.deck, Z.header + 1, deckCount, held.deck, colour))
  }
  if (ribbon) pieces.push({ ...pieceOf(`winner:${seat}`, ribbon, Z.label, winnerRibbon, language), outcome: true })
  return pieces
}

function tokens({ frame: { leader, forager }, step }: TableView, { seats, clearing, stage }: TableLayout): Piece[] {
  const resting = forager === undefined ? clearing?.forage : seats[forager].strip.forage
  const forage = stage && step?.kind === 'forage' ? forageOnStage(stage.ground).coin : resting
  return [
    ...(forage ? [pieceOf('token:forage', forage, Z.token, tokenCoin, 'forage')] : []),
    // A lesson may ask who leads, and so name no seat.
    ...(seats[leader] ? [pieceOf('token:leader', seats[leader].strip.leader, Z.token, tokenCoin, 'leader')] : []),
  ]
}

function clearingPieces({ frame, language }: TableView, { clearing }: TableLayout): Piece[] {
  if (!clearing) return []
  const { ground, sign, deck } = clearing
  return [
    pieceOf('ground', ground, Z.ground, clearingGround, sizeOf(ground)),
    pieceOf('round', sign, Z.mat, roundSign, sizeOf(sign), frame.round, language),
    pieceOf('plant-deck', deck, Z.header, plantDeck, frame.plantDeck),
  ]
}

/** The jungle, the seats and the clearing. */
export function furniture(view: TableView, layout: TableLayout): Piece[] {
  const { size, unit, tray } = layout
  const whole = rect(0, 0, size.width / unit, size.height / unit)
  const backdrop = pieceOf('backdrop', whole, Z.backdrop, jungle, sizeOf(whole))
  return [
    { ...backdrop, art: { ...backdrop.art, bleed: 0, opaque: true } },
    ...clearingPieces(view, layout),
    ...layout.seats.flatMap((_, seat) => seatPieces(view, layout, seat)),
    ...(tray ? [pieceOf('tray', tray.area, Z.mat, seatMat, sizeOf(tray.area), view.players[tray.seat].colour)] : []),
    ...tokens(view, layout),
  ]
}
