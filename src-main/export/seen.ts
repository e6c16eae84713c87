import { ROOT, type GameNode, type GameRecord, type Note } from '@shared/record/record'
import { indexOfAnchor } from '@shared/record/notes'
import { UNKNOWN } from '@shared/game/position'
import type { Moment } from '@shared/game/timeline'
import { lineThrough } from '@shared/record/tree'
import { timelineOf, walkLine } from '../replay/timeline'

// What one seat may be shown of a record.

/** A line up to the first card of another seat that is still face down at its end. */
function revealedPart(record: GameRecord, line: readonly GameNode[], seat: number): GameNode[] {
  let faceDown: number | undefined
  walkLine(record, line, (step, walk) => {
    if (step.kind === 'play' && step.actor.seat !== seat) faceDown ??= walk.node
    if (step.kind === 'reveal') faceDown = undefined
  })
  const end = line.findIndex(({ id }) => id === faceDown)
  return line.slice(0, end < 0 ? undefined : end)
}

/** For each node of a line, the cards that it shows to a seat. */
function cardsShown(line: readonly GameNode[], seat: number): string[][] {
  const turned = new Map<string, number>()
  const nth = (plant: string) => turned.set(plant, (turned.get(plant) ?? 0) + 1).get(plant)
  let round = 0
  return line.map((node) => {
    if (node.kind === 'gap') round = node.round - 1
    if (node.kind === 'refill') round++
    if (node.kind === 'refill') return node.plants.map((plant) => `plant ${plant} ${nth(plant)}`)
    if (node.kind === 'draw') return (node.hands[seat] ?? []).map((card) => `own ${card}`)
    if (node.kind !== 'play' || node.seat === seat) return []
    return [node.up, node.down].map((card) => `${round} ${node.seat} ${card}`)
  })
}

/**
 * A branch is played with the real hands and decks. So a seat is shown it only until it turns up a card that the real
 * game kept from that seat, or one that an opponent really played in another round.
 */
export function branchSeenFrom(record: GameRecord, branch: readonly GameNode[], seat: number): GameNode[] {
  const seen = new Set(cardsShown(revealedPart(record, lineThrough(record), seat), seat).flat())
  const end = cardsShown(branch, seat).findIndex((cards) => cards.some((card) => !seen.has(card)))
  return branch.slice(0, end < 0 ? undefined : end)
}

/** A ring round a hidden card would give it away. */
export function withoutHiddenShapes({ shapes = [], ...note }: Note, moments: readonly Moment[]): Note {
  const shown = shapes.length > 0 ? JSON.stringify(moments[indexOfAnchor(moments, note.at)]?.frame ?? null) : ''
  const isShown = (key?: string) => key === undefined || shown.includes(`"key":${JSON.stringify(key)}`)
  const kept = shapes.filter(({ from, to }) => isShown(from) && isShown(to))
  return kept.length > 0 ? { ...note, shapes: kept } : note
}

/** A record of this line alone. Its nodes are numbered afresh, since a gap in the ids tells of a branch. */
export function withOnlyLine(record: GameRecord, line: readonly GameNode[]): GameRecord {
  const ids = new Map([ROOT, ...line.map(({ id }) => id)].map((id, at) => [id, ROOT + at]))
  const nodes = line.map((node, at) => ({ ...node, id: ROOT + at + 1, parent: ROOT + at }))
  const notes = record.notes.flatMap((note) => {
    const node = ids.get(note.at.node)
    return node === undefined ? [] : [{ ...note, at: { ...note.at, node } }]
  })
  return { ...record, nodes, notes, nextId: ROOT + ids.size }
}

/** The main line with no other hand, no card that is still face down, and no drawing on either. */
export function withoutOtherHands(record: GameRecord, seat: number): GameRecord {
  const whole = lineThrough(record)
  const revealed = revealedPart(record, whole, seat)
  // In a position the face-up cards are the point, so its last plays stay, with their other cards unknown.
  const faceUp = whole.slice(whole[0]?.kind === 'gap' ? revealed.length : whole.length)
  const line = [
    ...revealed,
    ...faceUp.flatMap((node) => (node.kind === 'play' ? [node.seat === seat ? node : { ...node, down: UNKNOWN }] : [])),
  ]
  const { moments } = timelineOf(record, seat, line)
  const notes = record.notes
    .map((note) => withoutHiddenShapes(note, moments))
    .filter(({ text, mark, bookmark, shapes, question }) => text || mark || bookmark || shapes || question)
  const nodes = line.map((node): GameNode =>
    node.kind === 'draw' ? { ...node, hands: node.hands.map((hand, at) => (at === seat ? hand : [])) } : node,
  )
  return withOnlyLine({ ...record, notes }, nodes)
}
