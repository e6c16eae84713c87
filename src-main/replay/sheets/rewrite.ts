import isEqual from 'fast-deep-equal'
import { Problem } from '@shared/text/problem'
import { MAX_NODES, ROOT, type GameNode, type GameRecord, type Note } from '@shared/record/record'
import { say } from '@shared/text/text'
import { anchorOf, indexOfAnchor } from '@shared/record/notes'
import type { Moment } from '@shared/game/timeline'
import { lineThrough, tooManyNodes } from '@shared/record/tree'
import { timelineOf } from '../timeline'
import { mainLineOf, surveyOf, type MainLine } from './rounds'

// Puts another main line into a record, and keeps the branches and notes that hung on the old one.

const branchInTheWay = (): Problem =>
  new Problem(
    'branch-in-the-way',
    say(
      'A what-if branch starts here, and would become the real game. Delete or promote that branch first.',
      '這裡有一條假設的分支，這樣改會讓它變成實際的牌局。請先刪除那條分支，或把它設為主線。',
    ),
  )

/** A correction can change who leads a later round. The cards stay, and are laid from the new leader. */
function inTurnOrder(record: GameRecord, line: MainLine, forks: ReadonlySet<number>): GameNode[] {
  const players = record.players.length
  const { rounds } = surveyOf(record, line)
  const ordered = line.rounds.flatMap((nodes, at) => {
    const plays = nodes.filter((node) => node.kind === 'play')
    // A branch counts on the plays that come before it.
    if (plays.some(({ id }) => forks.has(id))) return nodes
    const turnOf = (seat: number) => (seat - rounds[at].leader + players) % players
    plays.sort((a, b) => turnOf(a.seat) - turnOf(b.seat))
    let next = 0
    return nodes.map((node) => (node.kind === 'play' ? plays[next++] : node))
  })
  return [...ordered, ...line.ending]
}

/** Names each moment by its round, clause and acting card, which outlast a change of nodes. */
function namedMoments(record: GameRecord): { moments: Moment[]; names: string[] } {
  const opener = new Map(mainLineOf(record).rounds.flatMap((nodes) => nodes.map(({ id }) => [id, refillOf(nodes)])))
  const { moments } = timelineOf(record, 'all')
  const seen = new Map<string, number>()
  const names = moments.map(({ node, step: { rules, actor } }) => {
    const name = [opener.get(node), rules[0], actor?.seat, actor?.side].join()
    seen.set(name, (seen.get(name) ?? 0) + 1)
    return `${name} ${seen.get(name)}`
  })
  return { moments, names }
}

const refillOf = (nodes: GameNode[]): number | undefined => nodes.find(({ kind }) => kind === 'refill')?.id

function followNotes(before: GameRecord, after: GameRecord, survivorOf: (id: number) => number): Note[] {
  if (before.notes.length === 0) return before.notes
  const [old, now] = [namedMoments(before), namedMoments(after)]
  return before.notes.map((note) => {
    const was = note.scope === 'step' ? indexOfAnchor(old.moments, note.at) : -1
    const is = was >= 0 && old.moments[was].step.rules[0] === note.at.clause ? now.names.indexOf(old.names[was]) : -1
    if (is >= 0) return is === indexOfAnchor(now.moments, note.at) ? note : { ...note, at: anchorOf(now.moments, is) }
    const node = survivorOf(note.at.node)
    // Its step is gone, so it stands by the nearest move that is left.
    return node === note.at.node ? note : { ...note, scope: 'step', at: { ...note.at, node } }
  })
}

/** New nodes take their ids from `record.nextId` up. The parents in `line` are ignored. */
export function withMainLine(record: GameRecord, line: MainLine): GameRecord {
  const old = lineThrough(record)
  const oldIds = new Set(old.map(({ id }) => id))
  const branches = record.nodes.filter(({ id }) => !oldIds.has(id))
  const main = inTurnOrder(record, line, new Set(branches.map(({ parent }) => parent))).map((node, i, all) => ({
    ...node,
    parent: i === 0 ? ROOT : all[i - 1].id,
  }))
  if (isEqual(main, old)) return record
  if (main.length + branches.length > MAX_NODES) throw tooManyNodes()

  const kept = new Set(main.map(({ id }) => id))
  const heirs = new Map<number, number>()
  const survivorOf = (id: number) => heirs.get(id) ?? id
  for (const { id, parent } of old) if (!kept.has(id)) heirs.set(id, survivorOf(parent))

  const moved = branches.map((node) => (heirs.has(node.parent) ? { ...node, parent: survivorOf(node.parent) } : node))
  if (moved.some(({ parent }) => parent === (main.at(-1)?.id ?? ROOT))) throw branchInTheWay()
  const nextId = main.reduce((next, { id }) => Math.max(next, id + 1), record.nextId)
  const after = { ...record, nextId, nodes: [...main, ...moved] }
  return { ...after, notes: followNotes(record, after, survivorOf) }
}
