import { portrait } from '../../art/animal-card'
import { titleOf } from '../../art/card-parts'
import { pathStretch, stageGround } from '../../art/jungle'
import { caption, deedArrow, emptyBowl, joint, nextFlag, seatInTie, strongestFirst } from '../../art/queue'
import { tag } from '../../art/tags'
import { TABLE_WORDS } from '../../art/words'
import type { Step, StepKind, StepOf } from '../../../game/steps'
import type { TableLayout } from '..'
import { around, centreOf, columns, cutLeft, fitted, inset, rows, type Rect } from '../../geometry'
import type { StageLayout } from '../stage'
import { numeral, signed } from '../../../text/numbers'
import { pieceOf, poseOf, sizeOf, Z, type Piece } from './piece'
import { ownerPiece } from './tags'
import type { TableView } from './view'

const UNFED: readonly StepKind[] = ['hungry', 'hunt-none', 'scavenge-none']
const IDLE: readonly StepKind[] = ['bat-idle', 'snake-idle', 'snake-again']
const FOILED: readonly StepKind[] = [...UNFED, ...IDLE, 'pass', 'pair-safe', 'strike-missed', 'cub-unfed']

const captionPiece = (name: string, area: Rect, text: string): Piece =>
  pieceOf(`caption:${name} ${text}`, area, Z.header, caption, sizeOf(area), text)

/** A line of words as large as a stage's captions get. */
const lineIn = (area: Rect): Rect => around(centreOf(area), area.width, Math.min(area.height, 34))

function outcomeOf(step: Step | undefined): string {
  if (!step) return '?'
  if (step.gain) return signed(step.gain.points)
  if (step.kind === 'bat') return numeral((step.targets[0].strength ?? 0) - step.before)
  return step.kind === 'snake' ? '!' : ''
}

function deedPieces(view: TableView, { deed, object, portraits }: StageLayout): Piece[] {
  const { step, language, players } = view
  if (!deed || !object) return []
  const kind = step?.kind
  if (kind === 'pair') return [captionPiece('pair', lineIn(object), titleOf(TABLE_WORDS.pair, language))]
  const foiled = kind !== undefined && FOILED.includes(kind)
  const pieces = [pieceOf(`deed:${kind}`, deed, Z.header, deedArrow, outcomeOf(step), foiled)]
  if (kind && UNFED.includes(kind))
    pieces.push(pieceOf('bowl', fitted(inset(object, 2), 1, 110), Z.header, emptyBowl, TABLE_WORDS.noFood[language]))
  if (kind && IDLE.includes(kind)) pieces.push(captionPiece('idle', lineIn(object), TABLE_WORDS.noEffect[language]))
  if (kind === 'pass') pieces.push(captionPiece('idle', lineIn(object), TABLE_WORDS.passes[language]))
  for (const { animal, rect, tag: foot } of portraits) {
    const { card, seat } = animal
    pieces.push(pieceOf(`portrait:${card.key}`, rect, Z.header, portrait, card.species, players[seat].colour))
    if (portraits.length <= 2) pieces.push(ownerPiece(`owner:portrait ${card.key}`, foot, seat, view))
  }
  return pieces.map((piece) => ({ ...piece, outcome: true }))
}

/** The seats come down from their strips in turn, the leader first, and the tied ones take their places. */
function tiePieces(view: TableView, step: StepOf<'tie'>, area: Rect, { seats }: TableLayout): Piece[] {
  const { frame, players, language } = view
  const [title, row, rule] = rows(area, [1, 3.4, 0.9], 2)
  const cells = columns(fitted(row, (seats.length * 56) / 96), Array<number>(seats.length).fill(1), 0)
  const reason = step.rules[0] === 'tie.pair' ? TABLE_WORDS.pairsInTie : TABLE_WORDS.fromLeader
  return [
    captionPiece('title', lineIn(title), TABLE_WORDS.tie[language]),
    captionPiece('rule', lineIn(rule), reason[language]),
    ...cells.map((cell, i) => {
      const seat = (frame.leader + i) % seats.length
      const places = step.targets.flatMap((target, place) => (target.seat === seat ? [place + 1] : [])).join(' ')
      const piece = pieceOf(
        `tie:${i} ${step.targets[0].card.key}`,
        cell,
        Z.token,
        seatInTie,
        players[seat].colour,
        i === 0,
        places,
      )
      return { ...piece, origin: { ...poseOf(cell), ...centreOf(seats[seat].strip.leader) } }
    }),
  ]
}

/** Where the forage card is shown being won, and who wins it. */
export function forageOnStage(ground: Rect): { title: Rect; coin: Rect; owner: Rect } {
  const [title, row] = rows(inset(ground, 10), [1, 3], 2)
  const [left, right] = cutLeft(fitted(row, 2.4), fitted(row, 2.4).width * 0.4, 8)
  return { title: lineIn(title), coin: fitted(left, 1), owner: fitted(right, 3.6) }
}

function signPieces(view: TableView, { ground }: StageLayout, layout: TableLayout): Piece[] {
  const { step, language } = view
  const area = inset(ground, 10, 7)
  if (step?.kind === 'tie') return tiePieces(view, step, area, layout)
  if (step?.kind === 'forage') {
    const { title, owner } = forageOnStage(ground)
    return [
      captionPiece('title', title, TABLE_WORDS.firstToEat[language]),
      ownerPiece('owner:forage', owner, step.seat, view),
    ]
  }
  const [title, row, rule] = rows(area, [1, 2.6, 0.9], 2)
  return [
    captionPiece('title', lineIn(title), TABLE_WORDS.queue[language]),
    pieceOf('strongest-first', fitted(row, 2.5), Z.header, strongestFirst),
    captionPiece('rule', lineIn(rule), TABLE_WORDS.strongestFirst[language]),
  ]
}

/** The path that the queue stands on, and the stage at its head. */
export function stagePieces(view: TableView, layout: TableLayout): Piece[] {
  const { stage, queue } = layout
  if (!stage || !queue) return []
  const next = layout.cards.find((spot) => spot.next)
  const { ended } = queue
  const label = titleOf(TABLE_WORDS.next, view.language)
  return [
    pieceOf('stage', stage.ground, Z.ground, stageGround, sizeOf(stage.ground)),
    ...queue.path.map(({ area, shade }, i) => {
      const id = shade ? `path:shade ${queue.path.length - i}` : `path:${i}`
      return pieceOf(id, area, Z.ground - (shade ? 0.5 : 0), pathStretch, sizeOf(area), shade)
    }),
    ...(ended
      ? [pieceOf('ended', ended, Z.mat, tag, sizeOf(ended), 'plain', TABLE_WORDS.nobodyNext[view.language])]
      : []),
    ...queue.joints.map(({ area, linked }, i) => pieceOf(`joint:${i}`, area, Z.mat, joint, linked)),
    ...(queue.flag ? [{ ...pieceOf(`next:${next?.id}`, queue.flag, Z.label, nextFlag, label), outcome: true }] : []),
    ...(stage.deed ? deedPieces(view, stage) : signPieces(view, stage, layout)),
  ]
}
